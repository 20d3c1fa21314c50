export { LIGHT_UNIFORMS, type PackStage, SRGB_GLSL } from './pack/api.ts';
export { checkPack, type PackReport } from './pack/check-pack.ts';
export type { PackFinding, PackPlace } from './pack/findings.ts';
export { hasPackEdge, type PackCode } from './pack/includes.ts';
export { isolateNames } from './pack/isolate.ts';
export {
  classifyMaterial,
  PACK_CLASSES,
  PACK_SLOTS,
  type PackAuthor,
  type PackClass,
  type PackClassRule,
  type PackManifest,
  type PackParam,
  type PackText,
  type PackTextureEntry,
  packText,
  resolvePackParams,
} from './pack/manifest.ts';
export type { PackInput, PackSourceOptions } from './pack/pack-folder.ts';
export { explainCompileLog, packGlsl, trialShader } from './pack/program.ts';
export type { PackContents, PackTexture } from './pack/read-pack.ts';
export { type LoadPackOptions, loadPack, type ShaderPack } from './pack/shader-pack.ts';
