import { openSource } from '@scope/mmd-core';
import { type MotionData, motionFormat, poseToMotion, readMotion, readPose } from '@scope/mmd-formats';
import { LoadProgress } from '../loader/load-progress.ts';
import { RequestLoader } from '../loader/request-loader.ts';

/** Settings for one load. */
export interface VMDLoadOptions {
  /** The encoding of a VPD's text, and of ZIP entry names that lack the UTF-8 flag. @default 'shift_jis' */
  encoding?: string;
  /** The path of the motion in a ZIP. */
  entry?: string;
  signal?: AbortSignal;
  onProgress?: (event: ProgressEvent) => void;
}

/** Loads a VMD motion, or a VPD pose as a motion of one frame. The result plays on any number of models. */
export class VMDLoader extends RequestLoader<MotionData> {
  override load(
    url: string,
    onLoad?: (motion: MotionData) => void,
    onProgress?: (event: ProgressEvent) => void,
    onError: (error: unknown) => void = console.error,
    options?: VMDLoadOptions,
  ): void {
    this.loadAsync(url, onProgress, options).then(onLoad, onError);
  }

  override loadAsync(
    url: string,
    onProgress?: (event: ProgressEvent) => void,
    options?: VMDLoadOptions,
  ): Promise<MotionData> {
    return this.parseAsync(this.path + url, { onProgress, ...options });
  }

  /** Loads from bytes, or from a `Blob` such as a dropped file. */
  parseAsync(input: string | ArrayBuffer | Uint8Array | Blob, options: VMDLoadOptions = {}): Promise<MotionData> {
    const { encoding, entry } = options;
    const { manager, request } = this;
    const signal = this.createSignal(options.signal);
    const onProgress = new LoadProgress(options.onProgress).track();
    const resolveUrl = (url: string): string => manager.resolveURL(url);
    return this.managed(typeof input === 'string' ? input : 'MMD motion', async () => {
      const { model: file } = await openSource(input, { encoding, entry, signal, onProgress, request, resolveUrl });
      const bytes = await file.read({ signal });
      const { name } = file;
      return motionFormat(bytes) === 'vpd'
        ? poseToMotion(readPose(bytes, { name, encoding }))
        : readMotion(bytes, { name });
    });
  }
}
