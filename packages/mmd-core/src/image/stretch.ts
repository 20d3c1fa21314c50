import type { DecodedImage } from './image.ts';

/** On a larger image the stretch would cost memory and show nothing. */
const MAX_STRETCHED_SIDE = 256;
const SAMPLES = 4;

const powerOfTwo = (side: number): number => 2 ** (32 - Math.clz32(side - 1));

/** Whether the image is small, and has a side that is not a power of two. */
export function needsStretch({ width, height }: { width: number; height: number }): boolean {
  return Math.max(width, height) <= MAX_STRETCHED_SIDE && powerOfTwo(width) * powerOfTwo(height) > width * height;
}

/**
 * Stretches each side up to a power of two as MMD does on loading, which softens hard steps: a new texel is the mean of
 * 4 by 4 bilinear samples, wrapping round the borders. Returns the image itself unless it {@link needsStretch}.
 */
export function stretchToPowerOfTwo(image: DecodedImage): DecodedImage {
  if (!needsStretch(image)) return image;
  const wide = stretchAndTranspose(image.data, image.width, image.height);
  const width = powerOfTwo(image.width);
  const both = stretchAndTranspose(wide, image.height, width);
  const data = new Uint8Array(both.length);
  for (let i = 0; i < data.length; i++) data[i] = both[i] + 0.5;
  return { width, height: powerOfTwo(image.height), data };
}

/** The filter is separable, so two of these make the whole. */
function stretchAndTranspose(from: ArrayLike<number>, width: number, height: number): Float64Array {
  const stretched = powerOfTwo(width);
  const to = new Float64Array(stretched * height * 4);
  for (let sample = 0; sample < stretched * SAMPLES; sample++) {
    const x = ((sample + 0.5) * width) / (stretched * SAMPLES) - 0.5 + width;
    const share = x % 1;
    const left = (Math.floor(x) % width) * 4;
    const right = (Math.ceil(x) % width) * 4;
    const column = Math.floor(sample / SAMPLES) * height * 4;
    for (let i = 0; i < height * 4; i++) {
      const row = (i >> 2) * width * 4 + (i & 3);
      to[column + i] += (from[row + left] * (1 - share) + from[row + right] * share) / SAMPLES;
    }
  }
  return to;
}
