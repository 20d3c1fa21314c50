import { viewOf } from '../image/structure.ts';
import type { AlphaMask } from './alpha-mask.ts';
import { type AlphaPlane, alphaPlane, type RgbaImage } from './alpha-plane.ts';

/** An image, or as much of it as alpha evaluation needs. */
export type AlphaImage = RgbaImage | AlphaPlane | AlphaMask;

/** A block is 32 cells a side, so that one of its rows is one word of `marks`. */
export const BLOCK_SHIFT = 5;

/** A plane, indexed for the question of whether a region holds anything see-through. */
export interface AlphaGrid extends AlphaMask {
  /** Each cell's alpha, unless only a mask was given. */
  alpha: Uint8Array | null;
  /** Half a texel, in cells: how far bilinear filtering reaches. */
  reachX: number;
  reachY: number;
  /** Whether a cell stands for several texels. */
  coarse: boolean;
  /** Whether every alpha of the image is 0 or 255. */
  isCutout(): boolean;
  /** The length of a row of `marks`. */
  words: number;
  markedWords: number;
  /** A summed-area table of the blocks that hold a mark, in rows of `words + 1`. */
  blockSums: Int32Array;
}

let grids: WeakMap<object, { resolution: number; grid: AlphaGrid | null }> | undefined;

/** Built once for each image, as many materials share an atlas. `null` if nothing in it is see-through. */
export function gridOf(image: AlphaImage, resolution: number = Infinity): AlphaGrid | null {
  grids ??= new WeakMap();
  let cached = grids.get(image);
  if (cached?.resolution !== resolution) {
    cached = { resolution, grid: buildGrid(image, Math.max(Math.floor(resolution) || 1, 1)) };
    grids.set(image, cached);
  }
  return cached.grid;
}

function buildGrid(image: AlphaImage, resolution: number): AlphaGrid | null {
  if ('marks' in image) return gridOfMask(image);
  const plane = 'alpha' in image ? image : alphaPlane(image);
  return plane && gridOfPlane(plane, resolution);
}

function gridOfPlane(plane: AlphaPlane, resolution: number): AlphaGrid | null {
  const width = Math.min(plane.width, resolution);
  const height = Math.min(plane.height, resolution);
  const coarse = width < plane.width || height < plane.height;
  const alpha = coarse ? leastAlphas(plane, width, height) : plane.alpha;
  const view = viewOf(alpha);
  const marks = new Int32Array(Math.ceil(width / 32) * height);
  for (let y = 0, word = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) marks[word++] = markBits(view, y * width + x, Math.min(32, width - x));
  }
  const grid = gridOfMask({ width, height, marks });
  const reachX = width / plane.width / 2;
  const reachY = height / plane.height / 2;
  let cutout: boolean | undefined;
  const isCutout = (): boolean => (cutout ??= plane.alpha.every((value) => value % 255 === 0));
  return grid && { ...grid, alpha, reachX, reachY, coarse, isCutout };
}

function gridOfMask({ width, height, marks }: AlphaMask): AlphaGrid | null {
  const words = (width + 31) >> BLOCK_SHIFT;
  const blockSums = new Int32Array((words + 1) * (((height + 31) >> BLOCK_SHIFT) + 1));
  let markedWords = 0;
  for (let y = 0; y < height; y++) {
    for (let word = 0; word < words; word++) {
      if (!marks[y * words + word]) continue;
      markedWords++;
      blockSums[((y >> BLOCK_SHIFT) + 1) * (words + 1) + word + 1] = 1;
    }
  }
  for (let i = words + 2; i < blockSums.length; i++) {
    if (i % (words + 1)) blockSums[i] += blockSums[i - 1] + blockSums[i - words - 1] - blockSums[i - words - 2];
  }
  if (markedWords === 0) return null;
  const whole = { alpha: null, reachX: 0.5, reachY: 0.5, coarse: false, isCutout: () => true };
  return { width, height, marks, words, markedWords, blockSums, ...whole };
}

/** Most of an image is all solid or all clear, which shows four cells at a time. */
function markBits(alpha: DataView, start: number, length: number): number {
  let bits = 0;
  for (let i = 0; i < length; i += 4) {
    const four = i + 4 > length ? 1 : alpha.getInt32(start + i, true);
    if (four === -1) continue;
    if (four === 0) bits |= 15 << i;
    else for (let k = i; k < i + 4 && k < length; k++) if (alpha.getUint8(start + k) < 255) bits |= 1 << k;
  }
  return bits;
}

/** Each cell takes the least alpha of the texels that overlap it. */
function leastAlphas(plane: AlphaPlane, width: number, height: number): Uint8Array {
  return new Uint8Array(width * height).map((_, cell) => {
    const column = cell % width;
    const row = (cell - column) / width;
    let least = 255;
    for (let y = Math.floor((row * plane.height) / height); y * height < (row + 1) * plane.height; y++) {
      for (let x = Math.floor((column * plane.width) / width); x * width < (column + 1) * plane.width; x++) {
        least = Math.min(least, plane.alpha[y * plane.width + x]);
      }
    }
    return least;
  });
}
