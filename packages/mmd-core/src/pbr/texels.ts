import { linearToSrgb, srgbToLinear } from '../srgb.ts';

/** Fine enough that the darkest step is a fifth of a level. */
const LINEAR_STEPS = 16383;

/** The sRGB curves as tables, since a bake asks them millions of times. */
export interface SrgbTables {
  /** A byte's linear value. */
  linear: Float64Array;
  /** The byte for a linear value within 0..1. */
  encode(value: number): number;
}

let tables: SrgbTables | undefined;

export function srgbTables(): SrgbTables {
  if (tables) return tables;
  const bytes = Uint8Array.from({ length: LINEAR_STEPS + 1 }, (_, step) => toByte(linearToSrgb(step / LINEAR_STEPS)));
  tables = {
    linear: Float64Array.from({ length: 256 }, (_, byte) => srgbToLinear(byte / 255)),
    encode: (value) => bytes[(value * LINEAR_STEPS + 0.5) | 0],
  };
  return tables;
}

export function toByte(value: number): number {
  return (value * 255 + 0.5) | 0;
}

/** The stored mean of the R, G and B that start at `at`, within 0..1. */
export function greyAt(data: Uint8Array, at: number): number {
  return (data[at] + data[at + 1] + data[at + 2]) / 765;
}

export function hasAlpha(data: Uint8Array): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return true;
  return false;
}
