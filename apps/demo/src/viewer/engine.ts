import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { MaterialBuilder } from '@scope/mmd-three';
import * as webgl from '@scope/mmd-three';
import { WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import { type BuilderKind, builderKind, pbrOutlines, renderMethod } from './look.ts';
import { packBuilder } from './packs.ts';

export type EngineKind = 'webgl' | 'webgpu';

/** A renderer, and the entry of the library that makes materials for it. */
export interface Engine {
  kind: EngineKind;
  renderer: WebGLRenderer | WebGPURenderer;
  library: typeof webgl | typeof import('@scope/mmd-three/webgpu');
  builders: Record<BuilderKind, ReadonlySignal<MaterialBuilder>>;
  /** The one that the user has chosen. */
  builder: ReadonlySignal<MaterialBuilder>;
}

export const engine = signal<Engine | null>(null);

export function currentEngine(): Engine {
  const current = engine.peek();
  if (!current)
    throw new Error('The browser gave no WebGL 2 context. Switch on its hardware acceleration, and reload.');
  return current;
}

async function start(kind: EngineKind): Promise<Pick<Engine, 'library' | 'renderer'>> {
  const options = { antialias: true, alpha: true, stencil: true };
  if (kind === 'webgl') return { library: webgl, renderer: new WebGLRenderer(options) };
  const [library, three] = await Promise.all([import('@scope/mmd-three/webgpu'), import('three/webgpu')]);
  return { library, renderer: await new three.WebGPURenderer(options).init() };
}

export async function createEngine(kind: EngineKind): Promise<Engine> {
  const { library, renderer } = await start(kind);
  renderer.shadowMap.enabled = true;

  const pbrOptions = () => ({ renderMethod: renderMethod.value, outlines: pbrOutlines.value });
  const builders = {
    toon: computed(() => new library.MMDToonMaterialBuilder({ renderMethod: renderMethod.value })),
    standard: computed(() => new library.MMDStandardMaterialBuilder(pbrOptions())),
    physical: computed(() => new library.MMDPhysicalMaterialBuilder(pbrOptions())),
  };
  const builder = computed(() => (kind === 'webgl' && packBuilder.value) || builders[builderKind.value].value);
  return { kind, renderer, library, builders, builder };
}
