import type { Vec3 } from '@scope/mmd-formats';

export const TURN: number = 2 * Math.PI;

export const clamp = (x: number, low = 0, high = 1): number => Math.min(high, Math.max(low, x));
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

/** Eases from 0 at `from` to 1 at `to`, which may be the lower of the two. */
export function ease(from: number, to: number, x: number): number {
  const t = clamp((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** The height of the unit circle at `x`. A greater `power` squares it off. */
export const arch = (x: number, power = 2): number => Math.max(0, 1 - Math.abs(x) ** power) ** (1 / power);

/** The ends of `count` equal steps. */
export function steps(count: number, from = 0, to = 1): number[] {
  return Array.from({ length: count + 1 }, (_, i) => lerp(from, to, i / count));
}

/** Reads a table smoothly. Each row is a key and its values, and keys rise. */
export function lookUp(table: number[][], key: number): number[] {
  const last = table.length - 1;
  const next = table.findIndex((row, i) => i === last || (i > 0 && row[0] > key));
  const [before, a, b, after] = [-2, -1, 0, 1].map((offset) => table[clamp(next + offset, 0, last)]);
  const span = b[0] - a[0];
  const t = clamp((key - a[0]) / span);
  return a.slice(1).map((start, column) => {
    const slope = (p: number[], q: number[]) => ((q[column + 1] - p[column + 1]) / (q[0] - p[0])) * span;
    const bend = t * (1 - t) * ((1 - t) * slope(before, b) - t * slope(a, after));
    return lerp(start, b[column + 1], ease(0, 1, t)) + bend;
  });
}

/** A smooth path through the points, for `t` from 0 to 1. */
export function along(points: Vec3[], t: number): Vec3 {
  const table = points.map((point, i) => [i / (points.length - 1), ...point]);
  return lookUp(table, t) as Vec3;
}
