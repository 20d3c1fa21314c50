export * from './common.ts';
export { extendMaterial } from './webgl/extend-material.ts';
export { MMDLoader } from './webgl/loader.ts';
export { MMDLoaderBase } from './webgl/loader-base.ts';
export { MMDOutlineMaterial } from './webgl/outline-material.ts';
export { MMDPhysicalMaterialBuilder, MMDStandardMaterialBuilder } from './webgl/pbr-builders.ts';
export { setTint } from './webgl/set-tint.ts';
export { MMDToonMaterialBuilder } from './webgl/toon-builder.ts';
export { MMDToonMaterial } from './webgl/toon-material.ts';
