import {
  Color,
  ConstantColorFactor,
  CustomBlending,
  DoubleSide,
  FrontSide,
  type Material,
  NormalBlending,
  OneFactor,
  OneMinusConstantColorFactor,
  ZeroFactor,
} from 'three';
import type { MaterialState } from '../draw/material-view.ts';
import { BLEND_IN_ORDER, blends, CLEAR_ALPHA } from '../materials/blending.ts';

/** Through fainter texels the skin would show, and turn a dark brow into a pale line. */
const LEAST_EYE_ALPHA = 0.75;

/** Blends as the material does, though in three's opaque list. */
export function keepBlending(source: Material): MaterialState {
  if (!source.transparent || source.blending !== NormalBlending) return {};
  return source.premultipliedAlpha ? { ...BLEND_IN_ORDER, blendSrc: OneFactor } : BLEND_IN_ORDER;
}

function discardBelow(source: Material, alpha: number): MaterialState {
  return { alphaTest: Math.max(source.alphaTest, blends(source) ? alpha : 0) };
}

/** Draws with this share of its usual strength. */
export function fade(source: Material, share: number): MaterialState {
  if (blends(source)) {
    const alphaTest = Math.max(source.alphaTest, CLEAR_ALPHA) * share;
    return { ...keepBlending(source), opacity: source.opacity * share, alphaTest };
  }
  // A solid material's alpha means nothing, so it is faded by a constant. WebGPU has only the colour one.
  return {
    blending: CustomBlending,
    blendColor: new Color(share, share, share),
    blendSrc: ConstantColorFactor,
    blendDst: OneMinusConstantColorFactor,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
  };
}

/** What counts as an eye: not its faint texels, nor its back, which only the inside of the head sees. */
export function eyeShape(source: Material): MaterialState {
  const side = source.side === DoubleSide ? FrontSide : source.side;
  return { ...discardBelow(source, LEAST_EYE_ALPHA * source.opacity), side };
}

/** Every texel of an eye that writes depth, however faint. */
export function wholeEyeShape(source: Material): MaterialState {
  return { ...eyeShape(source), ...discardBelow(source, CLEAR_ALPHA) };
}

export function hairShape(source: Material): MaterialState {
  return discardBelow(source, CLEAR_ALPHA);
}
