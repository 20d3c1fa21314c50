import { checkArgument, MMDError } from '@scope/mmd-formats';
import {
  AdditiveBlending,
  type Intersection,
  type Material,
  type Mesh,
  type Object3D,
  type Raycaster,
  type Texture,
} from 'three';
import { blends } from '../materials/blending.ts';
import { isDyedByAlpha } from '../materials/material-record.ts';
import type { MMDPart } from '../model/part.ts';
import { itemsIn, type MMDTarget, partsOf, TARGET_CURE } from '../model/targets.ts';
import { isFlipped } from '../textures/is-flipped.ts';
import { alphaAt } from '../textures/thumbnail.ts';

/** A ray's hit, with the part if it is on a model. */
export interface PickResult extends Intersection {
  part?: MMDPart;
}

/** Less of a pixel than this is not noticed. */
const LEAST_SHARE = 0.1;

const isShown = (object: Object3D | null): boolean => !object || (object.visible && isShown(object.parent));

function textureAlpha(map: Texture, { uv }: Intersection): number {
  if (!uv) return 1;
  if (map.matrixAutoUpdate) map.updateMatrix();
  const { x, y } = map.transformUv(uv.clone());
  return alphaAt(map, x, map.flipY && !isFlipped(map) ? 1 - y : y);
}

/** How much of what lies behind it a hit covers. */
function coverage(hit: Intersection): number {
  const { material: own } = hit.object as Partial<Mesh>;
  const material: (Material & { map?: Texture | null }) | undefined = Array.isArray(own)
    ? own[hit.face?.materialIndex ?? 0]
    : own;
  if (!material?.visible || !material.colorWrite || !isShown(hit.object)) return 0;
  if (!blends(material) && material.alphaTest === 0) return 1;
  const alpha = material.opacity * (material.map && !isDyedByAlpha(material) ? textureAlpha(material.map, hit) : 1);
  if (alpha < material.alphaTest) return 0;
  return material.blending === AdditiveBlending ? Math.min(alpha, LEAST_SHARE) : blends(material) ? alpha : 1;
}

/**
 * The hit that gives a pixel most of its colour, or `null`. Unlike the nearest hit, that is never a clear texel, a
 * faint overlay or something hidden.
 */
export function pickVisible(raycaster: Raycaster, target: MMDTarget): PickResult | null {
  checkArgument(raycaster?.ray, 'raycaster', 'a Raycaster');
  const items = itemsIn(target, (item) => new MMDError('invalid-option', `"${item}" cannot be picked. ${TARGET_CURE}`));
  const hits = items.flatMap((item) => {
    const found: PickResult[] = raycaster.intersectObject('mesh' in item ? item.mesh : item);
    for (const hit of found) hit.part = partsOf(hit.object)[hit.face?.materialIndex ?? 0];
    return 'mesh' in item ? found.filter(({ part }) => part === item) : found;
  });
  let [best, bestShare, left]: [PickResult | null, number, number] = [null, LEAST_SHARE - 1e-6, 1];
  for (const hit of hits.sort((a, b) => a.distance - b.distance)) {
    if (left <= bestShare) break;
    const share = left * coverage(hit);
    if (share > bestShare) [best, bestShare] = [hit, share];
    left -= share;
  }
  return best;
}
