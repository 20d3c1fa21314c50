import { computed, signal } from '@preact/signals';
import type { MMDPathTracer, RenderMode } from '@scope/mmd-pathtracer';
import type { WebGLRenderer } from 'three';
import { fail, warn } from '../notices.ts';
import { currentEngine } from './engine.ts';
import { camera, scene } from './scene.ts';

/** With no new frame for this long, the scene counts as still. */
const REST_MILLISECONDS = 150;

export const renderMode = signal<RenderMode>('raster');
export const sampleGoal = signal(64);
export const denoise = signal(true);
/** In each pixel of the picture on screen. */
export const samples = signal(0);

const tracer = signal<MMDPathTracer | null>(null);
let timer = 0;
let refining: { controller: AbortController; ended: Promise<void> } | null = null;

export const activeTracer = computed(() => (renderMode.value === 'raster' ? null : tracer.value));
export const tracesPaths = computed(() => renderMode.value === 'pt' || renderMode.value === 'gi');

export async function loadTracer(): Promise<void> {
  const { MMDPathTracer } = await import('@scope/mmd-pathtracer');
  tracer.value ??= new MMDPathTracer(currentEngine().renderer as WebGLRenderer, {
    onDiagnostic: (diagnostic) => warn('Tracing', [diagnostic]),
  });
}

function refine(active: MMDPathTracer): void {
  const controller = new AbortController();
  const onProgress = (_: number, count: number) => {
    if (count === samples.value) return;
    samples.value = count;
    active.render(scene, camera);
  };
  const ended = active
    .renderStill(scene, camera, { signal: controller.signal, onProgress })
    .catch((error) => fail('Tracing failed', error))
    .finally(() => {
      refining = null;
    });
  refining = { controller, ended };
}

/** Draws one frame. If no other follows, the picture is finished as a still, which draws only when a sample is whole. */
export function drawTraced(active: MMDPathTracer): void {
  active.render(scene, camera);
  samples.value = active.samples;
  if (active.progress < 1) timer = window.setTimeout(() => refine(active), REST_MILLISECONDS);
}

/** If a still was under way, gives the promise of its end. Until then the tracer does not follow the scene. */
export function stopRefining(): Promise<void> | undefined {
  clearTimeout(timer);
  refining?.controller.abort();
  return refining?.ended;
}

export function stopTracing(): void {
  stopRefining();
  tracer.value?.dispose();
  tracer.value = null;
  renderMode.value = 'raster';
}
