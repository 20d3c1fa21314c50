import { mirrorQuaternions, mirrorVectors } from '@scope/mmd-core';

/** What each number of a transform is multiplied by, from MMD's space to three's or back. */
export function mirrorSigns(): Float64Array {
  return Float64Array.of(...mirrorQuaternions([1, 1, 1, 1]), ...mirrorVectors([1, 1, 1]));
}
