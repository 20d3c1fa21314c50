import { encode } from 'fast-png';
import type { TestImage } from './models.ts';

/** Levels of 0..255: red, green, blue and, if it is not 255, alpha. */
export type Texel = readonly number[];

/** A PNG file. `texel` is one colour, or gives the colour at a column and a row, from the top left. */
export function png(path: string, texel: Texel | ((x: number, y: number) => Texel), width = 4, height = 4): TestImage {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++) {
    data.set(typeof texel === 'function' ? texel(i % width, Math.floor(i / width)) : texel, i * 4);
  }
  return { path, bytes: encode({ width, height, data }) };
}
