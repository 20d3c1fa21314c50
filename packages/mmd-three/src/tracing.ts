// What @scope/mmd-pathtracer and the pack checker share with the raster materials. Apps have no need of it.
export { isToonMaterial, type ToonMaterial } from './materials/toon-properties.ts';
export { LEAST_POWER, SPHERE_MODES } from './materials/toon-uniforms.ts';
export { HEAD_FRAME_LENGTH, writeHeadFrame } from './pack/head-frame.ts';
export { opticsOf } from './pack/optics.ts';
export { type PackLook, packClassOf, packLookOf } from './pack/pack-look.ts';
export { PackProgram, reportCompileError } from './pack/pack-program.ts';
export { packOutlineShaders, packSurfaceShader } from './pack/pack-shaders.ts';
export { PACK_TEXTURES_GLSL } from './pack/pack-textures.ts';
export { passMeshes as stencilPasses } from './stencil/pieces.ts';
export { type MaterialTint, materialTint } from './tint/material-tint.ts';
export { dyeFunction } from './webgl/shaders/tint.ts';
export { toonVertexShader } from './webgl/shaders/toon.ts';
