import { openSource, type SourceInput } from '@scope/mmd-core';
import { type MotionData, motionFormat, poseToMotion, readMotion, readPose } from '@scope/mmd-formats';
import { checkOptions, invalidValue, mergeMotions } from '@scope/mmd-motion';
import { LoadProgress } from '../loader/load-progress.ts';
import { onlyFile } from '../loader/only-file.ts';
import { RequestLoader } from '../loader/request-loader.ts';

/** Settings for one load. */
export interface VMDLoadOptions {
  /** The encoding of ZIP entry names that lack the UTF-8 flag. @default 'shift_jis' */
  encoding?: string;
  /** The encoding of a VPD's text. @default 'shift_jis' */
  poseEncoding?: string;
  /** The path of the motion in a ZIP that holds several. */
  entry?: string;
  /** Stops the load, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The file's bytes so far. */
  onProgress?: (event: ProgressEvent) => void;
}

/** Loads a VMD motion, or a VPD pose as a motion of one frame. The result plays on any number of models. */
export class VMDLoader extends RequestLoader<MotionData, VMDLoadOptions> {
  /** {@link loadAsync} with callbacks. */
  override load(
    url: string | readonly string[],
    onLoad?: (motion: MotionData) => void,
    onProgress?: (event: ProgressEvent) => void,
    onError?: (error: unknown) => void,
    options?: VMDLoadOptions,
  ): void {
    super.load(url as string, onLoad, onProgress, onError, options);
  }

  /** Loads a file, or a ZIP that holds it. A list of URLs gives one motion, as `mergeMotions` joins them. */
  override async loadAsync(
    url: string | readonly string[],
    onProgress?: (event: ProgressEvent) => void,
    options?: VMDLoadOptions,
  ): Promise<MotionData> {
    if (!Array.isArray(url)) return super.loadAsync(url as string, onProgress, options);
    return mergeMotions(await Promise.all(url.map((one) => super.loadAsync(one, onProgress, options))));
  }

  /** Loads from bytes, a `Blob` such as a dropped file, or a ZIP or list of files that holds the motion. */
  async parseAsync(input: SourceInput, options: VMDLoadOptions = {}): Promise<MotionData> {
    checkOptions(options);
    const { poseEncoding, entry, signal } = options;
    if (signal && typeof signal.aborted !== 'boolean') throw invalidValue('`signal`', 'an AbortSignal', signal);
    const opening = { ...this.sourceOptions(options), onProgress: new LoadProgress(options.onProgress).track() };
    return this.managed(typeof input === 'string' ? input : 'MMD motion', async () => {
      const source = await openSource(input, opening);
      const path = (!entry || /\.zip$/i.test(entry)) && onlyFile(source, ['vmd', 'vpd'], 'motions');
      const file = path ? source.findFile(path) : source.model;
      const bytes = await file.read({ signal: opening.signal });
      const { name } = file;
      return motionFormat(bytes) === 'vpd'
        ? poseToMotion(readPose(bytes, { name, encoding: poseEncoding }))
        : readMotion(bytes, { name });
    });
  }
}
