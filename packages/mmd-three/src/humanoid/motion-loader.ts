import { openSource, type Source, type SourceInput, type SourceOptions } from '@scope/mmd-core';
import { MMDError, type ModelData, type MotionData } from '@scope/mmd-formats';
import { checkOptions } from '@scope/mmd-motion';
import type { LoadingManager } from 'three';
import { LoadProgress } from '../loader/load-progress.ts';
import { onlyFile } from '../loader/only-file.ts';
import { RequestLoader } from '../loader/request-loader.ts';
import { inSlice } from '../loader/slices.ts';
import { dataOf, type RetargetModel, type RetargetOptions, retargetClip } from './retarget.ts';

/** Settings for one load. */
export interface HumanoidMotionOptions extends RetargetOptions, Pick<SourceOptions, 'entry' | 'encoding' | 'signal'> {
  onProgress?: (event: ProgressEvent) => void;
}

/** One clip of a file, fitted to a model. */
export interface NamedMotion {
  name: string;
  motion: MotionData;
}

const CLIP_EXTENSIONS = ['fbx', 'glb', 'gltf', 'vrma', 'bvh'];

/** Loads the clips of an FBX, glTF, VRMA or BVH file, as motions for one model. */
export class HumanoidMotionLoader extends RequestLoader<NamedMotion[], HumanoidMotionOptions> {
  readonly #data: ModelData;

  constructor(model: RetargetModel, manager?: LoadingManager) {
    super(manager);
    this.#data = dataOf(model);
  }

  /** Loads from bytes, a `Blob`, a list of files, or a source that is open already. */
  async parseAsync(input: SourceInput | Source, options: HumanoidMotionOptions = {}): Promise<NamedMotion[]> {
    checkOptions(options);
    const progress = new LoadProgress(options.onProgress);
    return this.managed(typeof input === 'string' ? input : 'humanoid motion', () =>
      this.#load(input, options, progress).finally(() => progress.stop()),
    );
  }

  async #load(
    input: SourceInput | Source,
    options: HumanoidMotionOptions,
    progress: LoadProgress,
  ): Promise<NamedMotion[]> {
    const opening = { ...this.sourceOptions(options), onProgress: progress.track() };
    const isOpen = 'findTexture' in Object(input);
    const [opened, { readClipFile }] = await Promise.all([
      isOpen ? (input as Source) : openSource(input as SourceInput, opening),
      import('./clip-files.ts'),
    ]);
    const entry = isOpen || options.entry ? undefined : onlyFile(opened, CLIP_EXTENSIONS, 'files of clips');
    const source = entry ? await openSource(input as SourceInput, { ...opening, entry }) : opened;
    const { root, clips, bones, sampleFace } = await readClipFile(source, opening.signal);

    const motions: NamedMotion[] = [];
    let refusal = new MMDError('bad-clip', `${source.model.name} has no animation. Export it with one.`);
    for (const clip of clips.filter(({ tracks }) => tracks.length > 0)) {
      try {
        motions.push({
          name: clip.name,
          motion: await inSlice(() =>
            retargetClip(clip, root, this.#data, { bones: { ...bones, ...options.bones } }, sampleFace),
          ),
        });
      } catch (error) {
        // A file may also animate its camera or its props.
        if ((error as MMDError).code !== 'not-a-humanoid') throw error;
        refusal = error as MMDError;
      }
      opening.signal.throwIfAborted();
    }
    if (motions.length === 0) throw refusal;
    return motions;
  }
}
