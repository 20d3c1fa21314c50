import { type AlphaMode, RenderMethod } from '@scope/mmd-core';
import {
  AdditiveBlending,
  CustomBlending,
  type Material,
  type MaterialParameters,
  NoBlending,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SrcAlphaFactor,
} from 'three';
import { type Blending, isDyedByAlpha, recordOf } from './material-record.ts';

/** MMD discards only what rounds to an alpha of 0, so that it writes no depth. */
export const CLEAR_ALPHA: number = 0.5 / 255;

const CUTOUT_ALPHA = 0.5;

/** Blends without `transparent`, which would move a mesh to three's sorted list and out of MMD's order. */
export const BLEND_IN_ORDER: Readonly<Partial<MaterialParameters>> = {
  transparent: false,
  blending: CustomBlending,
  blendSrc: SrcAlphaFactor,
  blendDst: OneMinusSrcAlphaFactor,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
};

/** Light adds up in any order, so it draws after all that is solid, and hides nothing. */
const ADD_LAST: Readonly<Partial<MaterialParameters>> = {
  transparent: true,
  blending: AdditiveBlending,
  depthWrite: false,
};

export function blends({ transparent, blending }: Material): boolean {
  return blending === NormalBlending ? transparent : blending !== NoBlending;
}

/** A builder of the app's own may have said nothing; the material then stays as it is until a morph fades it. */
function blendingOf(material: Material): Blending {
  const record = recordOf(material);
  if (!record.blending) {
    const mode = blends(material) ? 'blend' : material.alphaTest > 0 ? 'alphaTest' : 'opaque';
    const renderMethod = material.transparent ? RenderMethod.AlphaEvaluation : RenderMethod.DepthWriteAlphaBlending;
    record.blending = { imageMode: mode, renderMethod, mode };
  }
  return record.blending;
}

/** How a material draws now. */
export function alphaModeOf(material: Material): AlphaMode {
  const { mode = 'opaque' } = blendingOf(material);
  return mode === 'add' ? 'blend' : mode;
}

/** Sets a material's blending, alpha test and depth write for what its images need, and for its own opacity. */
export function setBlending(material: Material, imageMode: AlphaMode, renderMethod: RenderMethod): void {
  recordOf(material).blending = { imageMode, renderMethod };
  updateBlending(material);
}

/** Follows a change of opacity or tint. It touches nothing unless the mode changes. */
export function updateBlending(material: Material): void {
  const state = blendingOf(material);
  const sorted = state.renderMethod === RenderMethod.AlphaEvaluation;
  // In MMD's order a solid part may as well stay blended: the picture is the same.
  const dyedSolid = sorted && isDyedByAlpha(material);
  const mode = recordOf(material).owner.isAdditive
    ? 'add'
    : material.opacity < 1
      ? 'blend'
      : dyedSolid
        ? 'opaque'
        : state.imageMode;
  if (mode === state.mode) return;
  if (state.mode) {
    const { transparent, blending, blendSrc, blendDst, blendSrcAlpha, blendDstAlpha, depthWrite, alphaTest } = material;
    const settings = { transparent, blending, blendSrc, blendDst, blendSrcAlpha, blendDstAlpha, depthWrite, alphaTest };
    state.left = { ...state.left, [state.mode]: settings };
  }
  state.mode = mode;

  const isBlended = mode === 'blend';
  Object.assign(material, isBlended && !sorted ? BLEND_IN_ORDER : { transparent: isBlended, blending: NormalBlending });
  material.depthWrite = !(isBlended && sorted);
  material.alphaTest = mode === 'alphaTest' ? CUTOUT_ALPHA : isBlended && !sorted ? CLEAR_ALPHA : 0;
  if (mode === 'add') Object.assign(material, ADD_LAST);
  Object.assign(material, state.left?.[mode], { forceSinglePass: true, needsUpdate: true });
}
