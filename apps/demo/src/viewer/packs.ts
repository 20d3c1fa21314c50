import { PACK_URLS } from 'virtual:bundled-files';
import { batch, computed, signal } from '@preact/signals';
import type { Diagnostic } from '@scope/mmd-three';
import type { PackInput, ShaderPack } from '@scope/mmd-three/packs';
import { warn } from '../notices.ts';
import { runTask } from '../tasks.ts';
import { renderMethod } from './look.ts';

/** Loaded with the first pack. */
export const packLibrary = signal<typeof import('@scope/mmd-three/packs') | null>(null);

export const packs = signal<readonly ShaderPack[]>([]);
export const pack = signal<ShaderPack | null>(null);
export const packParams = signal<Readonly<Record<string, number>>>({});

export const packBuilder = computed(() => {
  if (!pack.value || !packLibrary.value) return null;
  return new packLibrary.value.MMDPackMaterialBuilder({ pack: pack.value, renderMethod: renderMethod.value });
});

export function choosePack(chosen: ShaderPack | null): void {
  batch(() => {
    pack.value = chosen;
    packParams.value = {};
  });
}

/** A pack that is opened again takes the place of its earlier version. */
export async function addPack(input: PackInput, signal: AbortSignal): Promise<ShaderPack> {
  packLibrary.value ??= await import('@scope/mmd-three/packs');
  const onDiagnostic = (diagnostic: Diagnostic) => warn('Shader pack', [diagnostic]);
  const added = await packLibrary.value.loadPack(input, { signal, onDiagnostic });
  packs.value = [...packs.value.filter(({ manifest }) => manifest.id !== added.manifest.id), added];
  return added;
}

const unloaded = [...PACK_URLS];

export function loadBundledPacks(): void {
  if (unloaded.length === 0) return;
  runTask('Loading the shader packs', async ({ signal }) => {
    for (; unloaded.length > 0; unloaded.pop()) {
      const url = unloaded[unloaded.length - 1];
      if (!packs.value.some(({ manifest }) => url.endsWith(`/${manifest.id}`))) await addPack(url, signal);
    }
  });
}
