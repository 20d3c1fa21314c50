import type { MaterialData } from '@scope/mmd-formats';
import { type AlphaMode, type AlphaOptions, RenderMethod } from './options.ts';

/** The `imageMode` that `evaluateAlpha` gives without looking at a pixel, or `null` if it has to look. */
export function knownImageMode(material: MaterialData, options: AlphaOptions = {}): AlphaMode | null {
  const { texture, sphereTexture, sphereMode, toonTexture, hasVertexColor, storedAlpha } = material;
  if (options.renderMethod === RenderMethod.DepthWriteAlphaBlending) return 'blend';
  const hasSphere = sphereTexture >= 0 && sphereMode !== 'off';
  if (texture < 0 && !hasSphere && toonTexture < 0 && !hasVertexColor) return 'opaque';
  if (options.forceDisableAlphaEvaluation) return 'blend';

  const { fullyOpaque, mode } = storedAlpha ?? {};
  if (options.renderMethod === RenderMethod.AlphaEvaluation) return mode ?? (fullyOpaque ? 'opaque' : null);
  if (fullyOpaque !== undefined) return fullyOpaque ? 'opaque' : 'blend';
  // A stored 'opaque' mode means only that the transparency was below some threshold.
  return mode && mode !== 'opaque' ? 'blend' : null;
}
