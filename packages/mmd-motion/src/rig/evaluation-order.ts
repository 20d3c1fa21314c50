import type { BoneData } from '@scope/mmd-formats';

/** The order in which MMD works bones out: those that wait for physics last, and otherwise by layer, then index. */
export function evaluationOrder(bones: readonly BoneData[]): Int32Array {
  return Int32Array.from(bones.keys()).sort(
    (a, b) => +bones[a].afterPhysics - +bones[b].afterPhysics || bones[a].layer - bones[b].layer || a - b,
  );
}
