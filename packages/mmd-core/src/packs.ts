export { checkPack, type PackReport } from './pack/check-pack.ts';
export type { PackFinding, PackPlace } from './pack/findings.ts';
export {
  type PackAuthor,
  type PackClass,
  type PackClassRule,
  type PackManifest,
  type PackParam,
  type PackText,
  type PackTextureEntry,
  packText,
} from './pack/manifest.ts';
export type { PackInput, PackSourceOptions } from './pack/pack-folder.ts';
export { type LoadPackOptions, loadPack, type ShaderPack } from './pack/shader-pack.ts';

// For our other packages alone. The published types leave these out.

/** @internal */
export { LIGHT_UNIFORMS, type PackStage, SRGB_GLSL } from './pack/api.ts';
/** @internal */
export { hasPackEdge, type PackCode } from './pack/includes.ts';
/** @internal */
export { isolateNames } from './pack/isolate.ts';
/** @internal */
export { classifyMaterial, PACK_CLASSES, PACK_SLOTS, resolvePackParams } from './pack/manifest.ts';
/** @internal */
export { explainCompileLog, packGlsl, trialShader } from './pack/program.ts';
/** @internal */
export type { PackContents, PackTexture } from './pack/read-pack.ts';
