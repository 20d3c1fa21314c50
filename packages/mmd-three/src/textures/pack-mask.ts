import type { AlphaMask } from '@scope/mmd-core';
import { weakCache } from '../weak-cache.ts';

/**
 * Keeps a mask as its runs of equal words. Only a load needs it whole, and reading it from the image again would make a
 * second load as slow as the first.
 */
export function packMask(mask: AlphaMask): () => AlphaMask {
  const { width, height, marks } = mask;
  const { length } = marks;
  const pairs: number[] = [];
  for (let i = 0; i < length; i++) if (marks[i] !== marks[i + 1]) pairs.push(marks[i], i + 1);
  // Each run's word, and then its end.
  const runs = new Int32Array(pairs);
  return weakCache(() => {
    const unpacked = { width, height, marks: new Int32Array(length) };
    for (let i = 0; i < runs.length; i += 2) unpacked.marks.fill(runs[i], runs[i - 1], runs[i + 1]);
    return unpacked;
  }, new WeakRef(mask));
}
