import { alphaPlane, type DecodedImage, decodeImage, imageBlob, inspectImage } from '@scope/mmd-core';
import { encode } from 'fast-png';

/** Pixels, a file, or both. */
export type WritableImage = { name: string } & ((DecodedImage & { file?: Uint8Array }) | { file: Uint8Array });

/** glTF takes PNG and JPEG. Such a file stays as it is, and anything else becomes a PNG. */
export async function encodeImage(image: WritableImage): Promise<{ bytes: Uint8Array<ArrayBuffer>; mimeType: string }> {
  const format = image.file && inspectImage(image.file, image).format;
  if (image.file && (format === 'png' || format === 'jpeg')) {
    const blob = imageBlob(image.file, format);
    return { bytes: new Uint8Array(await blob.arrayBuffer()), mimeType: blob.type };
  }
  return { bytes: encodePng('data' in image ? image : await decodeImage(image.file, image)), mimeType: 'image/png' };
}

export function encodePng(image: DecodedImage): Uint8Array<ArrayBuffer> {
  const { width, height, data } = image;
  if (alphaPlane(image)) return encode({ width, height, data }) as Uint8Array<ArrayBuffer>;
  const rgb = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < rgb.length; from++) if (from % 4 < 3) rgb[to++] = data[from];
  return encode({ width, height, data: rgb, channels: 3 }) as Uint8Array<ArrayBuffer>;
}
