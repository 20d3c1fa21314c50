// What @scope/mmd-pathtracer and the pack checker share with the raster materials. Apps have no need of it.

/** @internal */
export { canBeKeyLight, chooseKeyLight, directionToKeyLight, lightScale } from './key-light.ts';
/** @internal */
export { isToonMaterial, type ToonMaterial } from './materials/toon-properties.ts';
/** @internal */
export { SPHERE_MODES, specularPower } from './materials/toon-uniforms.ts';
/** @internal */
export { partsOf, stencilPasses } from './model/targets.ts';
/** @internal */
export { nextMessage } from './next-message.ts';
/** @internal */
export { HEAD_FRAME_LENGTH, writeHeadFrame } from './pack/head-frame.ts';
/** @internal */
export { opticsOf } from './pack/optics.ts';
/** @internal */
export { type PackLook, packClassOf, packLookOf } from './pack/pack-look.ts';
/** @internal */
export { PackProgram, reportCompileError } from './pack/pack-program.ts';
/** @internal */
export { packOutlineShaders, packSurfaceShader } from './pack/pack-shaders.ts';
/** @internal */
export { PACK_TEXTURES_GLSL } from './pack/pack-textures.ts';
/** @internal */
export { withoutStencil } from './stencil/draw-rules.ts';
/** @internal */
export { type MaterialTint, materialTint } from './tint/material-tint.ts';
/** @internal */
export { dyeFunction } from './webgl/shaders/tint.ts';
/** @internal */
export { toonVertexShader } from './webgl/shaders/toon.ts';
