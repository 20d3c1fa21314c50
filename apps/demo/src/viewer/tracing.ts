import { computed, signal } from '@preact/signals';
import type { MMDPathTracer, RenderMode } from '@scope/mmd-pathtracer';
import type { WebGLRenderer } from 'three';
import { warn } from '../notices.ts';
import { currentEngine } from './engine.ts';

export const renderMode = signal<RenderMode>('raster');
export const sampleGoal = signal(64);
export const denoise = signal(true);
/** In each pixel of the picture on screen. */
export const samples = signal(0);

const tracer = signal<MMDPathTracer | null>(null);

export const activeTracer = computed(() => (renderMode.value === 'raster' ? null : tracer.value));
export const tracesPaths = computed(() => renderMode.value === 'pt' || renderMode.value === 'gi');

export async function loadTracer(): Promise<void> {
  const { MMDPathTracer } = await import('@scope/mmd-pathtracer');
  tracer.value ??= new MMDPathTracer(currentEngine().renderer as WebGLRenderer, {
    onDiagnostic: (diagnostic) => warn('Tracing', [diagnostic]),
  });
}

export function stopTracing(): void {
  tracer.value?.dispose();
  tracer.value = null;
  renderMode.value = 'raster';
}
