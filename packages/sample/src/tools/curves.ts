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
  const [before, a, b, after] = [
    table[Math.max(0, next - 2)],
    table[next - 1],
    table[next],
    table[Math.min(last, next + 1)],
  ];
  const span = b[0] - a[0];
  const t = clamp((key - a[0]) / span);
  const values: number[] = [];
  for (let i = 1; i < a.length; i++) {
    const [slopeIn, slopeOut] = [(b[i] - before[i]) / (b[0] - before[0]), (after[i] - a[i]) / (after[0] - a[0])];
    values.push(lerp(a[i], b[i], ease(0, 1, t)) + span * t * (1 - t) * lerp(slopeIn, -slopeOut, t));
  }
  return values;
}

/** A smooth path through the points, for `t` from 0 to 1. */
export function along(points: Vec3[], t: number): Vec3 {
  const table = points.map((point, i) => [i / (points.length - 1), ...point]);
  return lookUp(table, t) as Vec3;
}
