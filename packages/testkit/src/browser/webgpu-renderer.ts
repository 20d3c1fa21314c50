import { type Camera, DirectRenderPipeline, type Scene, WebGPURenderer } from 'three/webgpu';
import type { RendererOptions } from './webgl-renderer.ts';

export const isWebGPU: boolean = true;

const pipelines = new WeakMap<WebGPURenderer, DirectRenderPipeline>();

export async function createRenderer({ linearBlending, ...options }: RendererOptions = {}): Promise<WebGPURenderer> {
  const renderer = await new WebGPURenderer(options).init();
  if (!options.forceWebGL && !('isWebGPUBackend' in renderer.backend))
    throw new Error('This browser has no WebGPU: three.js fell back to WebGL.');
  if (!linearBlending) pipelines.set(renderer, new DirectRenderPipeline(renderer));
  return renderer;
}

const shared = await createRenderer({ stencil: true });

export function sharedRenderer(): WebGPURenderer {
  return shared;
}

export function drawFrame(renderer: WebGPURenderer, scene: Scene, camera: Camera): void {
  // Light colours and shadow maps are otherwise updated only once in each of the browser's animation frames.
  renderer.updateFrame();
  (pipelines.get(renderer) ?? renderer).render(scene, camera);
}

export async function errorsReported(): Promise<void> {
  const { device } = shared.backend as unknown as { device: { queue: { onSubmittedWorkDone(): Promise<void> } } };
  await device.queue.onSubmittedWorkDone();
}
