import type { BoneData } from '@scope/mmd-formats';
import { multiplyRotations, type Numbers, scaleRotation } from '../math/rotation.ts';

/**
 * Hands the result of `morphBones` on to the bones that copy a morphed one, as both eyes copy 両目.
 * It serves a model that nothing else poses: a full solve does this itself.
 */
export function appendBoneMorphs(bones: readonly BoneData[], translations: Numbers, rotations: Numbers): void {
  const share = [0, 0, 0, 1];
  const order = [...bones.keys()]
    .filter((index) => bones[index].append)
    .sort((a, b) => +bones[a].afterPhysics - +bones[b].afterPhysics || bones[a].layer - bones[b].layer);

  for (const index of order) {
    const { source, ratio, rotation, translation } = bones[index].append as NonNullable<BoneData['append']>;
    if (rotation) {
      scaleRotation(share, 0, rotations, source * 4, ratio);
      multiplyRotations(rotations, index * 4, rotations, index * 4, share, 0);
    }
    for (let axis = 0; translation && axis < 3; axis++) {
      translations[index * 3 + axis] += ratio * translations[source * 3 + axis];
    }
  }
}
