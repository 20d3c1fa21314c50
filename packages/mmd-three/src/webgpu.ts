export * from './common.ts';
export { extendMaterial } from './webgpu/extend-material.ts';
export { MMDLoader } from './webgpu/loader.ts';
export { MMDLoaderBase } from './webgpu/loader-base.ts';
export { MMDOutlineMaterial } from './webgpu/outline-material.ts';
export { MMDPhysicalMaterialBuilder, MMDStandardMaterialBuilder } from './webgpu/pbr-builders.ts';
export { setTint } from './webgpu/set-tint.ts';
export { MMDToonMaterialBuilder } from './webgpu/toon-builder.ts';
export { MMDToonMaterial } from './webgpu/toon-material.ts';
