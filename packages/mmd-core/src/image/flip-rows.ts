import type { DecodedImage } from './image.ts';

/** The image upside down, for those that BPMX stores that way. */
export function flipRows({ width, height, data }: DecodedImage): DecodedImage {
  const flipped = new Uint8Array(data.length);
  const stride = width * 4;
  for (let row = 0; row < height; row++) {
    flipped.set(data.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
  }
  return { width, height, data: flipped };
}
