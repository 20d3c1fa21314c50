import { MMDError } from '@scope/mmd-formats';
import type { DecodedImage, Decoder } from '../image.ts';
import { MAX_SIDE } from '../inspect-image.ts';

/** JPEG, GIF and WebP, in Node. */
export const decode: Decoder<Promise<DecodedImage>> = async (bytes, _, label) => {
  const { default: sharp } = await import('sharp').catch((cause) => {
    throw new MMDError('no-image-decoder', `${label} needs the package "sharp" in Node. Install it.`, { cause });
  });
  // Browsers, like MMD, show a JPEG that only draws warnings. A GIF's frame may be larger than its header says.
  const { data, info } = await sharp(bytes, { ignoreIcc: true, failOn: 'error', limitInputPixels: MAX_SIDE ** 2 })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
};
