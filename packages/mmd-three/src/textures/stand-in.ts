// Once the GPU has an image, something smaller stands in for its pixels. They are decoded again if another renderer
// or a restored context needs them, which must happen at once, inside a render.
import type { DecodedImage } from '@scope/mmd-core';
import { inSlice } from '../loader/slices.ts';
import { type PackedTexels, packTexels, unpackTexels } from './pack-texels.ts';
import type { Pixels } from './read-alpha.ts';

const BYTES_PER_STRIP = 2 ** 19;

/** Makes the stand-in for an image's pixels, or `null` where none can be had. */
export type StandIn = () => Promise<Pixels | null>;

/** An `<img>` holds only its file's bytes. A worker has none, and a page's policy may refuse it. */
export function elementOf(file: Blob): StandIn {
  return async () => {
    if (typeof Image !== 'function') return null;
    const element = new Image();
    element.src = await inSlice(() => URL.createObjectURL(file));
    await new Promise((settle) => Object.assign(element, { onload: settle, onerror: settle }));
    URL.revokeObjectURL(element.src);
    return element.naturalWidth ? element : null;
  };
}

/**
 * Keeps an image's packed texels, or its file if that is smaller.
 * @param file Its size, and how to get this very image from it.
 */
export function decodedOnDemand(image: DecodedImage, file?: { size: number; decode(): DecodedImage }): StandIn {
  return async () => {
    const strips: PackedTexels[] = [];
    for (let at = 0; at < image.data.length; at += BYTES_PER_STRIP) {
      strips.push(await inSlice(() => packTexels(image.data.subarray(at, at + BYTES_PER_STRIP))));
    }
    const packedSize = strips.reduce((size, { marks, texels }) => size + marks.byteLength + texels.byteLength, 0);
    return lazyImage(image, file && file.size < packedSize ? file.decode : unpacker(image, strips));
  };
}

function unpacker({ width, height }: DecodedImage, strips: PackedTexels[]): () => DecodedImage {
  return () => {
    const data = new Uint8Array(width * height * 4);
    for (const [i, strip] of strips.entries())
      unpackTexels(strip, data.subarray(i * BYTES_PER_STRIP, (i + 1) * BYTES_PER_STRIP));
    return { width, height, data };
  };
}

function lazyImage({ width, height }: DecodedImage, decode: () => DecodedImage): DecodedImage {
  let data: Uint8Array | undefined;
  return {
    width,
    height,
    get data() {
      data ??= decode().data;
      return data;
    },
    set data(replacement) {
      data = replacement;
    },
  };
}
