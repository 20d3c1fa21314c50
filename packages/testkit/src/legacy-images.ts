import { ascii, concat, u16, u32 } from './binary.ts';
import type { Texel } from './images.ts';
import type { TestImage } from './models.ts';

/** One colour, or the colour at a column and a row, from the top left. */
export type Paint = Texel | ((x: number, y: number) => Texel);

export interface RasterOptions {
  width?: number;
  height?: number;
  /** Bits for each pixel. 8 and below use a palette. @default 32 */
  depth?: 1 | 4 | 8 | 16 | 24 | 32;
  topDown?: boolean;
  rle?: boolean;
}

/** A BMP file. RLE needs a depth of 4 or 8. */
export function bmp(path: string, paint: Paint, options: RasterOptions = {}): TestImage {
  const { width = 4, height = 4, depth = 32, topDown, rle } = options;
  const { rows, palette } = raster(paint, options);
  const packRow = (row: number[][]): number[] => {
    const values = row.flat();
    if (rle) return [...values.flatMap((index) => [1, depth === 4 ? index << 4 : index]), 0, 0];
    const bits = Math.min(depth, 8);
    const bytes = Array<number>(Math.ceil((width * depth) / 32) * 4).fill(0);
    for (const [i, value] of values.entries()) bytes[(i * bits) >> 3] |= value << (8 - bits - ((i * bits) & 7));
    return bytes;
  };
  // A 16-bit BMP has no use for its top bit.
  if (depth === 16) for (const pixel of rows.flat()) pixel[1] &= 0x7f;
  const pixels = concat(...rows.map(packRow), rle ? [0, 1] : []);
  const start = 54 + palette.length * 4;
  const compression = rle ? 8 / depth : 0;
  const bytes = concat(
    ascii('BM'),
    u32(start + pixels.length, 0, start, 40, width, topDown ? -height : height),
    u16(1, depth),
    u32(compression, pixels.length, 0, 0, palette.length, 0),
    palette.flatMap((colour) => colour.with(3, 0)),
    pixels,
  );
  return { path, bytes };
}

/** A TGA file. `grey` keeps the red channel, and at a depth of 16 the alpha too. */
export function tga(
  path: string,
  paint: Paint,
  options: RasterOptions & { rightToLeft?: boolean; grey?: boolean } = {},
): TestImage {
  const { width = 4, height = 4, depth = 32, topDown, rle, rightToLeft, grey } = options;
  const { rows, palette } = raster(paint, grey ? { ...options, depth: 32 } : options);
  const pixels = rows
    .flatMap((row) => (rightToLeft ? row.toReversed() : row))
    .map((pixel) => (grey ? pixel.slice(2, 2 + depth / 8) : pixel));
  const packets: number[][] = [];
  for (let i = 0, run = 1; i < pixels.length; i += run) {
    for (run = 1; rle && run < 128 && String(pixels[i + run]) === String(pixels[i]); ) run++;
    packets.push(rle ? [run > 1 ? 127 + run : 0, ...pixels[i]] : pixels[i]);
  }
  const indexed = palette.length > 0;
  const type = (grey ? 3 : indexed ? 1 : 2) + (rle ? 8 : 0);
  const alphaBits = depth === 16 ? (grey ? 8 : 1) : depth === 32 || indexed ? 8 : 0;
  const bytes = concat(
    [0, Number(indexed), type, ...u16(0, palette.length), indexed ? 32 : 0, ...u16(0, 0, width, height)],
    [depth, alphaBits + (rightToLeft ? 0x10 : 0) + (topDown ? 0x20 : 0)],
    palette.flat(),
    packets.flat(),
  );
  return { path, bytes };
}

export interface DdsOptions {
  width?: number;
  height?: number;
  /** A compressed format keeps two colours of each 4 by 4 block, and DXT5 two alphas. @default 'DXT5' */
  format?: 'DXT1' | 'DXT3' | 'DXT5' | 'uncompressed';
}

/** A DDS file with no mipmaps. */
export function dds(path: string, paint: Paint, options: DdsOptions = {}): TestImage {
  const { width = 4, height = 4, format = 'DXT5' } = options;
  const { rows } = raster(paint, { width, height, topDown: true });
  const blocks: number[][] = [];
  for (let y = 0; y < height && format !== 'uncompressed'; y += 4) {
    for (let x = 0; x < width; x += 4) {
      const texels = Array.from({ length: 16 }, (_, i) => rows[y + (i >> 2)]?.[x + (i & 3)] ?? rows[y][x]);
      blocks.push(compressBlock(texels, format));
    }
  }
  const pixelFormat =
    format === 'uncompressed'
      ? u32(32, 0x41, 0, 32, 0xff0000, 0xff00, 0xff, 0xff000000)
      : [...u32(32, 4), ...ascii(format), ...u32(0, 0, 0, 0, 0)];
  const header = [
    ascii('DDS '),
    u32(124, 0x1007, height, width),
    new Uint8Array(56),
    pixelFormat,
    u32(0x1000, 0, 0, 0, 0),
  ];
  return { path, bytes: concat(...header, format === 'uncompressed' ? rows.flat(2) : blocks.flat()) };
}

function compressBlock(texels: number[][], format: string): number[] {
  const pack = (values: number[], bits: number): number[] => {
    const all = values.reduce((sum, value, i) => sum | (BigInt(value) << BigInt(i * bits)), 0n);
    return Array.from({ length: 2 * bits }, (_, i) => Number((all >> BigInt(8 * i)) & 255n));
  };
  const ends = (values: number[]): [number, number, number[]] => {
    const low = Math.min(...values);
    return [low, Math.max(...values), values.map((value) => Number(value > low))];
  };
  const alphas = texels.map((texel) => texel[3]);
  const [low, high, choices] = ends(texels.map(([b, g, r]) => ((r >> 3) << 11) | ((g >> 2) << 5) | (b >> 3)));
  const withClear = choices.map((choice, i) => (format === 'DXT1' && alphas[i] < 128 ? 3 : choice));
  const colours = [...u16(low, high), ...pack(withClear, 2)];
  if (format === 'DXT1') return colours;
  const nibbles = alphas.map((alpha) => alpha >> 4);
  if (format === 'DXT3') return [...pack(nibbles, 4), ...colours];
  const [lowAlpha, highAlpha, alphaChoices] = ends(alphas);
  return [lowAlpha, highAlpha, ...pack(alphaChoices, 3), ...colours];
}

/** The bytes of each pixel, blue first, in the file's order of rows. */
function raster(paint: Paint, { width = 4, height = 4, depth = 32, topDown }: RasterOptions) {
  const palette: number[][] = [];
  const pixelAt = (x: number, y: number): number[] => {
    const [r, g, b, a = 255] = typeof paint === 'function' ? paint(x, y) : paint;
    if (depth === 16) return u16(((a >> 7) << 15) | ((r >> 3) << 10) | ((g >> 3) << 5) | (b >> 3));
    const colour = [b, g, r, a];
    if (depth > 16) return colour.slice(0, depth / 8);
    const index = palette.findIndex((known) => String(known) === String(colour));
    return [index < 0 ? palette.push(colour) - 1 : index];
  };
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => pixelAt(x, topDown ? y : height - 1 - y)),
  );
  return { rows, palette };
}
