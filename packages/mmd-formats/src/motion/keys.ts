/** MMD's default curve, which is a straight line, for each of a bone key's four channels. */
export const LINEAR_BONE_CURVES: readonly number[] = [
  20, 20, 107, 107, 20, 20, 107, 107, 20, 20, 107, 107, 20, 20, 107, 107,
];

/** MMD writes these over bytes 2 and 3 of a bone key's curves to switch the bone's physics off. */
export const PHYSICS_OFF: readonly number[] = [0x63, 0x0f];

export const VMD_SIGNATURE = 'Vocaloid Motion Data 0002';
export const VPD_SIGNATURE = 'Vocaloid Pose Data file';

/** Makes the quaternion at `q[at]` a unit one. Returns false if it was further from that than rounding explains. */
export function normalizeRotation(q: Float32Array | number[], at: number): boolean {
  const length = Math.hypot(q[at], q[at + 1], q[at + 2], q[at + 3]);
  if (Math.abs(length - 1) < 1e-6) return true;
  for (let i = 0; i < 4; i++) q[at + i] = length > 0 ? q[at + i] / length : +(i === 3);
  return Math.abs(length - 1) < 0.01;
}
