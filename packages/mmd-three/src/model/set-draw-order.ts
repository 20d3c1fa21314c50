import { drawOrder } from '@scope/mmd-core';
import type { Object3D } from 'three';
import { MMDModel } from './model.ts';
import { MMDPart } from './part.ts';

/**
 * Moves a whole model, outlines included, to a place in the draw order; or has any meshes draw in the order listed.
 * three.js draws all `transparent` materials after the others, whatever their order, so use built materials.
 */
export function setDrawOrder(target: MMDModel | Object3D | readonly (Object3D | MMDPart)[], start: number): void {
  if (Array.isArray(target)) {
    for (const [index, item] of (target as (Object3D | MMDPart)[]).entries()) {
      (item instanceof MMDPart ? item.mesh : item).renderOrder = drawOrder(start, index, target.length).surface;
    }
    return;
  }
  const model = target instanceof MMDModel ? target : MMDModel.of(target as Object3D);
  if (model === target || model?.root === target) model.moveTo(start);
  else setDrawOrder([target as Object3D], start);
}
