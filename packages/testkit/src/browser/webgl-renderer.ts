import { type Camera, type Scene, WebGLRenderer } from 'three';

export interface RendererOptions {
  antialias?: boolean;
  stencil?: boolean;
  logarithmicDepthBuffer?: boolean;
  reversedDepthBuffer?: boolean;
  /** On WebGPU, asks for the fall-back that is otherwise an error. */
  forceWebGL?: boolean;
  /** On WebGPU, draws with a plain `renderer.render`, which blends in linear light and not as MMD does. */
  linearBlending?: boolean;
}

/** `WEBGPU_ALIASES` puts `webgpu-renderer.ts` in this file's place. */
export const isWebGPU: boolean = false;

let shared: WebGLRenderer | undefined;

/** A renderer of the kind that is being tested. */
export async function createRenderer(options: RendererOptions = {}): Promise<WebGLRenderer> {
  return new WebGLRenderer(options);
}

/** One renderer for a whole test file, since each new one compiles every shader again. It has a stencil buffer. */
export function sharedRenderer(): WebGLRenderer {
  shared ??= new WebGLRenderer({ stencil: true });
  return shared;
}

export function drawFrame(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  renderer.render(scene, camera);
}

/** Resolves once any error in what was drawn has reached the console. */
export async function errorsReported(): Promise<void> {}
