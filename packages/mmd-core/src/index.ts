export { DEFAULT_LIGHT } from '@scope/mmd-formats';
export type { AlphaImage } from './alpha/alpha-grid.ts';
export { type AlphaMask, alphaMask } from './alpha/alpha-mask.ts';
export { type AlphaPlane, alphaPlane, type RgbaImage } from './alpha/alpha-plane.ts';
export { type AlphaImages, type AlphaResult, evaluateAlpha } from './alpha/evaluate-alpha.ts';
export { knownImageMode } from './alpha/known-mode.ts';
export { type AlphaMode, type AlphaOptions, RenderMethod } from './alpha/options.ts';
export { DEFAULT_FIRST_RENDER_ORDER, DEFAULT_RENDER_ORDER_STEP, drawOrder } from './draw-order.ts';
export { decodeImage, imageDecoder } from './image/decode-image.ts';
export { flipRows } from './image/flip-rows.ts';
export type { DecodedImage, ImageFormat, ImageInfo, ImageOptions } from './image/image.ts';
export { imageBlob } from './image/image-blob.ts';
export { inspectImage } from './image/inspect-image.ts';
export { needsStretch, stretchToPowerOfTwo } from './image/stretch.ts';
export {
  describeMaterial,
  type MaterialDescription,
  type OutlineDescription,
  type SharedToonReference,
  type TextureReference,
} from './material/describe-material.ts';
export { sharedToonRamp } from './material/toon-ramps.ts';
export type { MMDPbrValues } from './pbr/mmd-to-pbr.ts';
export { type MetalRough, type PhongOptions, type PhongValues, phongToPbr } from './pbr/phong.ts';
export { mirrorQuaternions, mirrorRotation, mirrorTriangles, mirrorVector, mirrorVectors } from './right-handed.ts';
export { openSource, textureFile } from './source/open-source.ts';
export type { NamedFile, ReadOptions, Source, SourceFile, SourceInput, SourceOptions } from './source/source.ts';
export { linearToSrgb, srgbToLinear } from './srgb.ts';
export { bakeTint, resolveTint, TINT_MODES, type Tint, type TintMode, type TintOptions } from './tint.ts';
