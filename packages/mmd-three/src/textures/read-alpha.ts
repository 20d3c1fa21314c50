import { type AlphaMask, alphaMask, type DecodedImage } from '@scope/mmd-core';
import { inSlice } from '../loader/slices.ts';

export type Pixels = DecodedImage | ImageBitmap | HTMLImageElement;

const TEXELS_PER_STRIP = 2 ** 17;

/** Some rows of an image. A 2D canvas loses the colour under clear texels, but its alpha is exact. */
export function readRows(pixels: Pixels, top: number, height: number): DecodedImage | ImageData {
  const { width } = pixels;
  if ('data' in pixels) return { width, height, data: pixels.data.subarray(top * width * 4) };
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(pixels, 0, -top);
  return context.getImageData(0, 0, width, height);
}

/** Reads strip by strip. `null` if nothing is see-through, or if the image goes away meanwhile. */
export async function readMask(image: { pixels: Pixels | null }): Promise<AlphaMask | null> {
  const { width = 0, height = 0 } = image.pixels ?? {};
  const words = Math.ceil(width / 32);
  const marks = new Int32Array(words * height);
  const rows = Math.ceil(TEXELS_PER_STRIP / width);
  for (let top = 0; top < height; top += rows) {
    await inSlice(() => {
      const strip = image.pixels && readRows(image.pixels, top, Math.min(rows, height - top));
      if (strip) marks.set(alphaMask(strip).marks, top * words);
    });
  }
  return image.pixels && marks.some(Boolean) ? { width, height, marks } : null;
}
