/** How see-through parts are drawn. */
export const RenderMethod = {
  /** MMD's picture, with blending switched off for parts that have nothing see-through. */
  DepthWriteAlphaBlendingWithEvaluation: 'DepthWriteAlphaBlendingWithEvaluation',
  /** As MMD does it: every part blends and writes depth, in file order. */
  DepthWriteAlphaBlending: 'DepthWriteAlphaBlending',
  /** As engines usually do it: opaque, alpha-tested or blended, and sorted by the engine. */
  AlphaEvaluation: 'AlphaEvaluation',
} as const;
/** One of the values of `RenderMethod`. */
export type RenderMethod = (typeof RenderMethod)[keyof typeof RenderMethod];

/** Solid, cut out where its alpha is low, or mixed with what lies behind. */
export type AlphaMode = 'opaque' | 'alphaTest' | 'blend';

/** Transparency is 255 − alpha. */
export interface AlphaOptions {
  /** @default RenderMethod.DepthWriteAlphaBlendingWithEvaluation */
  renderMethod?: RenderMethod;
  /** Under `AlphaEvaluation`, a part whose greatest transparency is below this is opaque. @default 16 */
  alphaThreshold?: number;
  /** Under `AlphaEvaluation`, a part is alpha-tested if its greatest transparency tops the mean by more. @default 100 */
  alphaBlendThreshold?: number;
  /** The most cells along a side of the grid that is searched. Errs only towards blending. @default the image's size */
  alphaEvaluationResolution?: number;
  /** Blends every part that has an image, and looks at none. @default false */
  forceDisableAlphaEvaluation?: boolean;
}
