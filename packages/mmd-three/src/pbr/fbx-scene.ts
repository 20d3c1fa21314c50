import type { Source } from '@scope/mmd-core';
import { FbxFile, Mapping, type MappingOptions, mapFbxMaterials } from '@scope/mmd-core/pbr';
import { MeshStandardMaterial } from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
import { changeMaterial } from './change-material.ts';
import { MapTextures } from './map-textures.ts';
import { replaceMaterials } from './meshes.ts';
import type { LoadedScene } from './pbr-scene.ts';

/** `FBXLoader` makes the scene. It drops half of what the mapping needs, so the materials are read apart. */
export async function loadFbx(bytes: Uint8Array, source: Source, options: MappingOptions): Promise<LoadedScene> {
  const file = new FbxFile(bytes, source.model.name);
  const root = file.parseScene(new FBXLoader(), { cameras: 'window' in globalThis });
  const mapping = new Mapping(options);
  const materialOf = await mapFbxMaterials(file, source, mapping);

  const textures = new MapTextures();
  const [plain, colored] = [new Map(), new Map()];
  replaceMaterials(root, (_, mesh, slot) => {
    const pbr = materialOf(Reflect.get(mesh, 'ID'), slot);
    const vertexColors = pbr.vertexColors && mesh.geometry.hasAttribute('color');
    const made = vertexColors ? colored : plain;
    if (!made.has(pbr)) made.set(pbr, changeMaterial(new MeshStandardMaterial({ vertexColors }), pbr, textures));
    return made.get(pbr);
  });
  mapping.reportUnusedOverrides();
  return { root, animations: root.animations, metresPerUnit: file.metresPerUnit, diagnostics: mapping.diagnostics };
}
