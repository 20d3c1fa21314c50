export { pickChannels } from './pbr/data-maps.ts';
export { exportAlphaMode } from './pbr/export-alpha.ts';
export { FbxFile } from './pbr/fbx/fbx-file.ts';
export { type FbxMaterials, mapFbxMaterials } from './pbr/fbx/materials.ts';
export { foldSphere, meanSphereColor } from './pbr/fold-sphere.ts';
export { damagedGltf, GLTF_SAMPLER, type GltfJson, type GltfMaterial, type GltfTextureInfo } from './pbr/gltf/json.ts';
export { type GltfFile, gltfMaterialChanges, gltfToPbr, loadGltfMap } from './pbr/gltf/material.ts';
export { Mapping, type MappingOptions } from './pbr/mapping.ts';
export { findOverrides } from './pbr/overrides/find-overrides.ts';
export {
  findOverride,
  ignoredPbrMaps,
  type MaterialOverride,
  materialLabel,
  overriddenValues,
  type TextureMapName,
} from './pbr/overrides/overrides.ts';
export { readOverrides } from './pbr/overrides/read-overrides.ts';
export {
  DEFAULT_ALPHA_TEST,
  type PbrImage,
  type PbrMap,
  type PbrMaps,
  type PbrMaterial,
  type PbrValues,
  PLAIN_PLACEMENT,
  type Placement,
  pbrMaterial,
  type UvTransform,
  type Wrap,
} from './pbr/pbr-material.ts';
export type { PhongOptions } from './pbr/phong.ts';
export {
  ignoresPhongMap,
  mapPhongSurface,
  type PhongMapName,
  type PhongMaterial,
} from './pbr/phong-material.ts';
export { topDownTransform } from './pbr/placement.ts';
export { pathOfUri, readSideFile, sceneFormat, withSceneFile } from './pbr/scene-source.ts';
