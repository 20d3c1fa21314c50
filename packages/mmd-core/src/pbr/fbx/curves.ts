import { childNamed, type FbxNode } from './node.ts';

/** three.js's loader adds a key for every half turn. This allows half a million. */
const MAX_DEGREES = 1e8;

/** Throws for the damaged curves on which three.js would never finish. */
export function checkCurves(curves: FbxNode[], rotations: FbxNode[]): void {
  const arrayOf = (curve: FbxNode, name: string) => childNamed(curve, name)?.array;
  for (const curve of curves) {
    if (arrayOf(curve, 'KeyTime')?.count() !== arrayOf(curve, 'KeyValueFloat')?.count()) {
      throw new Error(`the curve at byte ${curve.offset} has unequal numbers of times and values`);
    }
  }
  let degrees = 0;
  for (const curve of rotations) {
    const angles = arrayOf(curve, 'KeyValueFloat')?.readFloats() ?? [];
    for (let key = 1; key < angles.length; key++) {
      const turn = Math.abs(angles[key] - angles[key - 1]);
      if (turn >= 180) degrees += turn;
    }
    if (degrees > MAX_DEGREES) throw new Error(`the curve at byte ${curve.offset} turns without end`);
  }
}
