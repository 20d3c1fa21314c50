import type { Vec3 } from '@scope/mmd-formats';
import { composeTransforms, createTransforms, POSITION } from '@scope/mmd-motion';

/** The transform of a body or a joint: Euler angles in the order YXZ, then a position. */
export function transformOf({ position, rotation }: { position: Vec3; rotation: Vec3 }): Float64Array {
  const transform = createTransforms(1);
  transform.set(position, POSITION);
  for (const axis of [1, 0, 2]) {
    const turn = createTransforms(1);
    turn[axis] = Math.sin(rotation[axis] / 2);
    turn[3] = Math.cos(rotation[axis] / 2);
    composeTransforms(transform, 0, transform, 0, turn, 0);
  }
  return transform;
}
