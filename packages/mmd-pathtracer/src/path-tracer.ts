import { addDiagnostic, checkArgument } from '@scope/mmd-formats';
import { type Diagnostic, MMDError } from '@scope/mmd-three';
import type { Camera, Scene, WebGLRenderer } from 'three';
import {
  checkCallback,
  checkFramesOptions,
  checkStillOptions,
  checkView,
  type FramesOptions,
  type PathTracerOptions,
  type StillOptions,
} from './options.ts';
import { gpuIdle, nextTask, Pacer } from './pacer.ts';
import { keepingTarget, Painter } from './passes/draw.ts';
import { TracedShadows } from './passes/traced-shadows.ts';
import { ProgressivePicture } from './progressive-picture.ts';
import { type SceneStats, TracedScene } from './scene/traced-scene.ts';
import { type RenderMode, resolveSettings, type TraceSettings } from './settings.ts';
import { TracingSupport } from './support.ts';

/** How long one call of `render` should keep the GPU, and one batch of a still. */
const FRAME_MILLISECONDS = 40;
const BATCH_MILLISECONDS = 100;

const warn = ({ message }: Diagnostic): void => console.warn(message);

/** Draws a scene in any of the four modes. It follows the scene, the camera and the packs by itself. */
export class MMDPathTracer {
  readonly renderer: WebGLRenderer;
  /** It can be changed at any time. */
  mode: RenderMode;
  /** What is left out has the mode's default. */
  settings: Partial<TraceSettings>;
  /** What could not be traced, and why. Faults of a pack go to the pack's own list. */
  readonly diagnostics: Diagnostic[] = [];

  readonly #painter: Painter;
  readonly #support: TracingSupport;
  readonly #framePacer = new Pacer(FRAME_MILLISECONDS);
  readonly #stillPacer = new Pacer(BATCH_MILLISECONDS);
  #onDiagnostic: ((diagnostic: Diagnostic) => void) | undefined;
  #scene: TracedScene | undefined;
  #shadows: TracedShadows | undefined;
  #picture: ProgressivePicture | undefined;
  #restarts = false;
  #still: AbortController | null = null;
  /** Why tracing has stopped. */
  #halt: MMDError | null = null;

  constructor(renderer: WebGLRenderer, options?: PathTracerOptions) {
    checkArgument(renderer?.domElement?.addEventListener, 'renderer', 'a WebGLRenderer');
    const { mode = 'pt', onDiagnostic = warn, ...settings } = options ?? {};
    resolveSettings(mode, settings);
    this.renderer = renderer;
    this.mode = mode;
    this.settings = settings;
    this.onDiagnostic = onDiagnostic;
    this.#support = new TracingSupport(renderer);
    this.#painter = new Painter(renderer);
    renderer.domElement.addEventListener('webglcontextlost', this.#onContextLost);
  }

  /** Hears each new diagnostic once. By default it goes to the console. */
  get onDiagnostic(): (diagnostic: Diagnostic) => void {
    return this.#onDiagnostic ?? warn;
  }

  set onDiagnostic(listener: (diagnostic: Diagnostic) => void) {
    checkCallback(listener, 'onDiagnostic');
    this.#onDiagnostic = listener;
  }

  /** The samples in each pixel of the picture. 0 in `raster` and `rt`. */
  get samples(): number {
    return this.#tracedPicture?.samples ?? 0;
  }

  /** 0..1. At 1, another `render` of the same scene would draw the same picture. */
  get progress(): number {
    return this.#tracesPaths && !this.#halt ? (this.#tracedPicture?.progress ?? 0) : 1;
  }

  /** The traced scene's size, and what its last change cost. */
  get stats(): Readonly<SceneStats> {
    return this.#scene?.stats ?? { triangles: 0, buildTime: 0, refitTime: 0 };
  }

  /**
   * Call it each frame in place of `renderer.render`. In `pt` and `gi` it traces a few more tiles, and shows the raster
   * picture until the first sample is whole. What cannot be traced is reported and drawn in raster: it does not throw.
   */
  render(scene: Scene, camera: Camera): void {
    checkView(scene, camera);
    try {
      if (!this.#still) this.#step(scene, camera);
      if (this.#tracedPicture?.samples) this.#tracedPicture.present(scene, camera);
      else if (this.mode === 'rt' && !this.#still) this.#drawTracedShadows(scene, camera);
      else this.renderer.render(scene, camera);
    } catch (error) {
      if (!(error instanceof MMDError)) throw error;
      this.#restarts = true;
      this.#report(error);
      this.renderer.render(scene, camera);
    }
  }

  /**
   * Finishes a picture of the scene as it is now, without blocking the page, and draws it into the renderer's target.
   * Meanwhile `render` only shows how far it has come. A later still aborts an earlier one.
   */
  async renderStill(scene: Scene, camera: Camera, options?: StillOptions): Promise<void> {
    options ??= {};
    checkView(scene, camera);
    checkStillOptions(options);
    const { renderer } = this;
    const still = new AbortController();
    const check = (): void => {
      for (const signal of [options.signal, still.signal]) signal?.throwIfAborted();
      if (this.mode !== 'raster') this.#checkRunning();
    };
    check();
    const settings = resolveSettings(this.mode, {
      ...this.settings,
      samples: options.samples ?? this.settings?.samples,
    });
    this.#still?.abort();
    if (!this.#tracesPaths) {
      if (this.mode === 'rt') this.#drawTracedShadows(scene, camera);
      else renderer.render(scene, camera);
      return options.onProgress?.(1, 0);
    }

    this.#still = still;
    const target = renderer.getRenderTarget();
    try {
      const picture = this.#update(scene, camera, settings);
      picture.drawOutlines(scene, camera);
      while (!picture.prepare(scene, camera)) await nextTask().then(check);
      while (!picture.isDone) {
        if (picture.trace(this.#stillPacer.paths)) this.#stillPacer.started();
        await gpuIdle(renderer);
        this.#stillPacer.finished();
        check();
        if (!picture.isDone) options.onProgress?.(picture.progress, picture.samples);
        check();
      }
      keepingTarget(renderer, target, () => picture.present(scene, camera));
      options.onProgress?.(1, picture.samples);
    } finally {
      if (this.#still === still) this.#still = null;
    }
  }

  /** A finished still as an image file: a PNG, unless `type` says otherwise. It is drawn on the canvas too. */
  async toBlob(scene: Scene, camera: Camera, options?: StillOptions & ImageEncodeOptions): Promise<Blob> {
    options ??= {};
    const canvas = this.renderer.domElement as HTMLCanvasElement | OffscreenCanvas;
    checkArgument(canvas.width * canvas.height > 0, 'renderer', 'at least 1×1 pixels. Call its setSize');
    await keepingTarget(this.renderer, null, () => this.renderStill(scene, camera, options));
    if ('convertToBlob' in canvas) return canvas.convertToBlob(options);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
    if (!blob)
      throw new MMDError('invalid-option', `No picture can be made of a canvas of ${canvas.width}×${canvas.height}.`);
    return blob;
  }

  /**
   * Renders a motion, a finished still for each frame. Each is in the renderer's target when it is yielded: take it
   * before you await anything. `onProgress` counts all the frames together.
   */
  async *renderFrames(
    scene: Scene,
    camera: Camera,
    options: FramesOptions,
  ): AsyncGenerator<{ frame: number; time: number }> {
    checkView(scene, camera);
    checkFramesOptions(options);
    const { frames, advance, onProgress, ...still } = options;
    const fps = options.fps ?? 30;
    for (let frame = 0; frame < frames; frame++) {
      await nextTask();
      still.signal?.throwIfAborted();
      await advance(frame ? 1 / fps : 0, frame / fps);
      const report = (progress: number, samples: number) => onProgress?.((frame + progress) / frames, samples);
      await this.renderStill(scene, camera, { ...still, onProgress: report });
      yield { frame, time: frame / fps };
    }
  }

  /** Starts the picture again. It also resumes tracing after a lost context. */
  reset(): void {
    this.#still?.abort();
    this.#restarts = true;
    if (this.#halt?.code !== 'disposed') this.#halt = null;
    this.diagnostics.length = 0;
  }

  /** Frees what the tracer holds on the GPU. The scene and the renderer stay as they are. */
  dispose(): void {
    this.renderer.domElement.removeEventListener('webglcontextlost', this.#onContextLost);
    this.#stop(new MMDError('disposed', 'The path tracer has been disposed. Make a new one.'));
  }

  get #tracesPaths(): boolean {
    return this.mode === 'pt' || this.mode === 'gi';
  }

  get #tracedPicture(): ProgressivePicture | undefined {
    return this.#tracesPaths && !this.#restarts ? this.#picture : undefined;
  }

  #step(scene: Scene, camera: Camera): void {
    const settings = resolveSettings(this.mode, this.settings);
    this.#framePacer.finished();
    if (!this.#tracesPaths) return;
    const picture = this.#update(scene, camera, settings);
    if (picture.prepare(scene, camera) && picture.trace(this.#framePacer.paths)) this.#framePacer.started();
  }

  #update(scene: Scene, camera: Camera, settings: TraceSettings): ProgressivePicture {
    const traced = this.#prepare(scene, camera);
    const possible = this.#support.limit(settings, (diagnostic) => this.#report(diagnostic));
    this.#picture ??= new ProgressivePicture(this.#painter, traced, possible, this.#support.precision);
    this.#picture.update(scene, camera, possible, this.#restarts);
    this.#restarts = false;
    return this.#picture;
  }

  #drawTracedShadows(scene: Scene, camera: Camera): void {
    const traced = this.#prepare(scene, camera);
    if (traced.update(scene, camera, resolveSettings(this.mode, this.settings), () => null)) this.#restarts = true;
    this.#shadows ??= new TracedShadows(traced);
    this.#shadows.draw(this.renderer, scene, camera);
  }

  #prepare(scene: Scene, camera: Camera): TracedScene {
    this.#checkRunning();
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
    if (!camera.parent && camera.matrixWorldAutoUpdate) camera.updateMatrixWorld();
    this.#scene ??= new TracedScene(this.#painter, (diagnostic) => this.#report(diagnostic));
    return this.#scene;
  }

  #checkRunning(): void {
    this.#support.check();
    // The event comes later than the loss.
    if (!this.#halt && this.renderer.getContext().isContextLost()) this.#onContextLost();
    if (this.#halt) throw this.#halt;
  }

  readonly #onContextLost = (): void => {
    const cure = "A pack's loop may have hung the GPU: run `mmd pack check`. Call reset() to trace again.";
    const error = new MMDError('context-lost', `The WebGL context was lost, so tracing has stopped. ${cure}`);
    this.#stop(error);
    if (this.mode !== 'raster') this.#report(error);
  };

  #stop(reason: MMDError): void {
    this.#halt = reason;
    for (const part of [this.#picture, this.#shadows, this.#scene, this.#painter]) part?.dispose();
    this.#picture = undefined;
    this.#shadows = undefined;
    this.#scene = undefined;
  }

  #report({ code, message }: Diagnostic): void {
    if (addDiagnostic(this.diagnostics, { code, message })) this.onDiagnostic({ code, message });
  }
}
