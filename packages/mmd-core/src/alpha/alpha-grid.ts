import type { DecodedImage } from '../image/image.ts';
import { type AlphaPlane, alphaPlane } from './alpha-plane.ts';

/** A block is 32 cells a side, so that one of its rows is one word of `marks`. */
export const BLOCK_SHIFT = 5;

/** A plane, indexed for the question of whether a region holds anything see-through. */
export interface AlphaGrid extends AlphaPlane {
  /** Half a texel, in cells: how far bilinear filtering reaches. */
  reachX: number;
  reachY: number;
  /** Whether a cell stands for several texels. */
  coarse: boolean;
  /** Whether every alpha of the image is 0 or 255. */
  cutout: boolean;
  /** One bit for each see-through cell, in rows of `words`. */
  marks: Int32Array;
  words: number;
  markCount: number;
  /** A summed-area table of the blocks that hold a mark, in rows of `words + 1`. */
  blockSums: Int32Array;
}

let grids: WeakMap<object, { resolution: number; grid: AlphaGrid | null }> | undefined;

/** Built once for each image, as many materials share an atlas. `null` if nothing in it is see-through. */
export function gridOf(image: DecodedImage | AlphaPlane, resolution = Infinity): AlphaGrid | null {
  grids ??= new WeakMap();
  let cached = grids.get(image);
  if (cached?.resolution !== resolution) {
    const plane = 'alpha' in image ? image : alphaPlane(image);
    cached = { resolution, grid: plane && buildGrid(plane, Math.max(Math.floor(resolution) || 1, 1)) };
    grids.set(image, cached);
  }
  return cached.grid;
}

function buildGrid(plane: AlphaPlane, resolution: number): AlphaGrid | null {
  const width = Math.min(plane.width, resolution);
  const height = Math.min(plane.height, resolution);
  const coarse = width < plane.width || height < plane.height;
  const alpha = coarse ? leastAlphas(plane, width, height) : plane.alpha;
  const words = (width + 31) >> BLOCK_SHIFT;
  const marks = new Int32Array(words * height);
  const blockSums = new Int32Array((words + 1) * (((height + 31) >> BLOCK_SHIFT) + 1));
  let markCount = 0;
  for (let y = 0; y < height; y++) {
    for (let word = 0; word < words; word++) {
      const first = y * width + word * 32;
      const length = Math.min(32, width - word * 32);
      let bits = 0;
      for (let i = 0; i < length; i++) {
        const mark = (alpha[first + i] - 255) >>> 31;
        bits |= mark << i;
        markCount += mark;
      }
      marks[y * words + word] = bits;
      if (bits) blockSums[((y >> BLOCK_SHIFT) + 1) * (words + 1) + word + 1] = 1;
    }
  }
  for (let i = words + 2; i < blockSums.length; i++) {
    if (i % (words + 1)) blockSums[i] += blockSums[i - 1] + blockSums[i - words - 1] - blockSums[i - words - 2];
  }
  if (markCount === 0) return null;
  const reachX = width / plane.width / 2;
  const reachY = height / plane.height / 2;
  let cutout: boolean | undefined;
  return {
    ...{ width, height, alpha, reachX, reachY, coarse, marks, words, markCount, blockSums },
    get cutout() {
      cutout ??= plane.alpha.every((value) => value % 255 === 0);
      return cutout;
    },
  };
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
