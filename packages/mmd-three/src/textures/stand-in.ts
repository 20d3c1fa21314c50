// Once the GPU has an image, its file can stand in for the pixels. They are decoded again if another renderer or a
// restored context needs them, which must happen at once, inside a render.
import type { DecodedImage } from '@scope/mmd-core';
import { inSlice } from '../loader/slices.ts';
import type { Pixels } from './read-alpha.ts';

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

export function decodedOnDemand({ width, height }: DecodedImage, decode: () => DecodedImage): StandIn {
  let data: Uint8Array | undefined;
  return async () => ({
    width,
    height,
    get data() {
      data ??= decode().data;
      return data;
    },
    set data(replacement) {
      data = replacement;
    },
  });
}
