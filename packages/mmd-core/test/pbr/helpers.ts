import { type PbrMap, PLAIN_PLACEMENT, type Placement } from '@scope/mmd-core/pbr';
import type { Texel } from '@scope/testkit';
import { expect } from 'vitest';

export function mapOf(rows: Texel[][], placement: Partial<Placement> = {}): PbrMap {
  const data = Uint8Array.from(rows.flat().flatMap(([r, g = r, b = r, a = 255]) => [r, g, b, a]));
  const image = { name: 'image', width: rows[0].length, height: rows.length, data };
  return { image, placement: { ...PLAIN_PLACEMENT, ...placement } };
}

export function texelOf(map: PbrMap | null | undefined, index = 0): number[] {
  return [...(map?.image.data.subarray(index * 4, index * 4 + 4) ?? [])];
}

/** Compares as many numbers as `expected` has. */
export function expectNear(actual: ArrayLike<number> | undefined, expected: readonly number[], within: number): void {
  const near = expected.map((value, index) =>
    Math.abs((actual?.[index] ?? Number.NaN) - value) <= within ? value : actual?.[index],
  );
  expect(near).toEqual(expected);
}
