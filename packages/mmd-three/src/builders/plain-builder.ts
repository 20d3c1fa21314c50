import { RenderMethod } from '@scope/mmd-core';
import { DoubleSide, FrontSide, MeshBasicMaterial } from 'three';
import { setBlending } from '../materials/blending.ts';
import { assignValues, surfaceValues } from '../materials/material-values.ts';
import type { MaterialBuilder } from './material-builder.ts';

/** What `null` stands for: each part in its flat colour, with no texture fetched. */
export const plainBuilder: MaterialBuilder = {
  build(description) {
    const { name, doubleSided, opacity } = description;
    const material = new MeshBasicMaterial({ name, side: doubleSided ? DoubleSide : FrontSide, visible: opacity > 0 });
    assignValues(material, surfaceValues(material, description));
    setBlending(material, 'opaque', RenderMethod.DepthWriteAlphaBlendingWithEvaluation);
    return material;
  },
};
