import { MMDError } from '@scope/mmd-formats';
import { damagedImage, imageLabel } from './errors.ts';
import type { DecodedImage, Decoder, ImageFormat, ImageOptions } from './image.ts';
import { inspectImage } from './inspect-image.ts';

/** Decodes a PNG, JPEG, GIF, WebP, BMP, TGA or DDS image, told apart by content, to the values that it stores. */
export async function decodeImage(bytes: Uint8Array, options: ImageOptions = {}): Promise<DecodedImage> {
  const info = inspectImage(bytes, options);
  const label = imageLabel(options.name);
  const { decode } = await loadDecoder(info.format);
  try {
    return await decode(bytes, info, label);
  } catch (cause) {
    throw cause instanceof MMDError ? cause : damagedImage(label, cause);
  }
}

function loadDecoder(format: ImageFormat): Promise<{ decode: Decoder }> {
  if (format === 'png') return import('./decoders/png.ts');
  if (format === 'bmp') return import('./decoders/bmp.ts');
  if (format === 'tga') return import('./decoders/tga.ts');
  if (format === 'dds') return import('./decoders/dds.ts');
  return import('#platform-decoder');
}
