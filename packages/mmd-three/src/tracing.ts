// What @scope/mmd-pathtracer and the pack checker share with the raster materials. Apps have no need of it.

/** @internal */
export { MaterialView } from './draw/material-view.ts';
/** @internal */
export { objectView, unviewed } from './draw/object-view.ts';
/** @internal */
export { blocksLight, receivesShadow } from './draw/part-flags.ts';
/** @internal */
export { isPassMesh } from './draw/pass.ts';
/** @internal */
export { directionToKeyLight, keyLightAmong, lightScale, lightsIn } from './key-light.ts';
/** @internal */
export { blends } from './materials/blending.ts';
/** @internal */
export { isDyedByAlpha, materialTint, recordOf } from './materials/material-record.ts';
/** @internal */
export { isToonMaterial, type ToonMaterial } from './materials/toon-properties.ts';
/** @internal */
export { SPHERE_MODES, specularPower } from './materials/toon-uniforms.ts';
/** @internal */
export type { PackChoice } from './model/part-state.ts';
/** @internal */
export { partsOf } from './model/targets.ts';
/** @internal */
export { nextMessage } from './next-message.ts';
/** @internal */
export { HEAD_FRAME_LENGTH, writeHeadFrame } from './pack/head-frame.ts';
/** @internal */
export { opticsOf } from './pack/optics.ts';
/** @internal */
export { PACK_CLASS_GLSL, packChoiceOf, packClassOf } from './pack/pack-choice.ts';
/** @internal */
export { PackProgram, reportCompileError } from './pack/pack-program.ts';
/** @internal */
export { packOutlineShaders, packSurfaceShader } from './pack/pack-shaders.ts';
/** @internal */
export { PACK_TEXTURES_GLSL } from './pack/pack-textures.ts';
/** @internal */
export { isCutOut } from './stencil/plain-objects.ts';
/** @internal */
export { checkTracingRelease } from './three-releases.ts';
/** @internal */
export { dyeFunctions } from './webgl/shaders/tint.ts';
/** @internal */
export { toonVertexShader } from './webgl/shaders/toon.ts';
