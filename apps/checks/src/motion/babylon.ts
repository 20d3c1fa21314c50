import { readFile } from 'node:fs/promises';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { modelFormat } from '@scope/mmd-formats';
import { PmdLoader } from 'babylon-mmd/esm/Loader/pmdLoader.js';
import { PmxLoader } from 'babylon-mmd/esm/Loader/pmxLoader.js';
import { VmdLoader } from 'babylon-mmd/esm/Loader/vmdLoader.js';
import 'babylon-mmd/esm/Runtime/Animation/mmdRuntimeModelAnimation.js';
import type { MmdMesh } from 'babylon-mmd/esm/Runtime/mmdMesh.js';
import { MmdRuntime } from 'babylon-mmd/esm/Runtime/mmdRuntime.js';
import { MmdWasmAnimation } from 'babylon-mmd/esm/Runtime/Optimized/Animation/mmdWasmAnimation.js';
import 'babylon-mmd/esm/Runtime/Optimized/Animation/mmdWasmRuntimeModelAnimation.js';
import { MmdWasmInstanceTypeSR } from 'babylon-mmd/esm/Runtime/Optimized/InstanceType/singleRelease.js';
import { GetMmdWasmInstance } from 'babylon-mmd/esm/Runtime/Optimized/mmdWasmInstance.js';
import { MmdWasmRuntime } from 'babylon-mmd/esm/Runtime/Optimized/mmdWasmRuntime.js';
import { initSync } from 'babylon-mmd/esm/Runtime/Optimized/wasm/sr/index.js';
import type { Item } from './library.ts';

/** A model that babylon-mmd plays, with no physics and nothing drawn. */
export interface PeerPlayer {
  /** Its PMD reader may reorder the bones. */
  boneNames: string[];
  /** 16 numbers for each bone, in MMD's space. */
  matrices(): Float32Array;
  update(seconds: number): void;
  seek(seconds: number): Promise<void>;
  dispose(): void;
}

const bufferOf = ({ bytes }: Item) => bytes.slice().buffer;

async function loadMesh(model: Item, scene: Scene): Promise<MmdMesh> {
  const loader = new (modelFormat(model.bytes) === 'pmd' ? PmdLoader : PmxLoader)({ materialBuilder: null });
  // The loader takes its options together with the file.
  const { meshes } = await loader.importMeshAsync(
    '',
    scene,
    { ...loader, arrayBuffer: bufferOf(model), pmFileId: model.name } as never,
    '',
  );
  return meshes[0] as MmdMesh;
}

async function startWasm() {
  const url = new URL(import.meta.resolve('babylon-mmd/esm/Runtime/Optimized/wasm/sr/index_bg.wasm'));
  initSync({ module: await readFile(url) });
  return GetMmdWasmInstance(new MmdWasmInstanceTypeSR(), 1);
}

export async function playInBabylon(model: Item, dance: Item, kind: 'js' | 'wasm'): Promise<PeerPlayer> {
  Logger.LogLevels = Logger.NoneLogLevel;
  const engine = new NullEngine();
  const scene = new Scene(engine);
  const mesh = await loadMesh(model, scene);
  const animation = await new VmdLoader(scene).loadFromBufferAsync(dance.name, bufferOf(dance));
  const wasm = kind === 'wasm' ? await startWasm() : null;
  const runtime = wasm ? new MmdWasmRuntime(wasm, scene) : new MmdRuntime(scene);
  const played = runtime.createMmdModel(mesh, { materialProxyConstructor: null });
  played.setRuntimeAnimation(
    played.createRuntimeAnimation(wasm ? new MmdWasmAnimation(animation, wasm, scene) : animation),
  );
  return {
    boneNames: played.runtimeBones.map(({ name }) => name),
    matrices: () => played.worldTransformMatrices,
    update(seconds) {
      runtime.beforePhysics(seconds * 1000);
      runtime.afterPhysics();
    },
    async seek(seconds) {
      await runtime.playAnimation();
      await runtime.seekAnimation(seconds * 30, true);
    },
    dispose: () => engine.dispose(),
  };
}
