import { viewOf } from '../structure.ts';

/** Which bits of a pixel hold each channel. With no alpha bits, the pixel is opaque. */
export type Masks = readonly [red: number, green: number, blue: number, alpha: number];

export const BGR555: Masks = [0x7c00, 0x3e0, 0x1f, 0];
export const BGR: Masks = [0xff0000, 0xff00, 0xff, 0];
export const BGRA: Masks = [0xff0000, 0xff00, 0xff, 0xff000000];

/** Decoders write a texel as one word. Every platform that runs WebGL is little-endian, so alpha is its top byte. */
export const OPAQUE: number = 0xff << 24;

/** Fills `row` with the pixels stored from byte `at` on. */
export type RowReader = (at: number, row: Int32Array) => void;

export function texel(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

export function bytesOf(texels: Int32Array): Uint8Array {
  return new Uint8Array(texels.buffer);
}

/** Checks before the image is allocated, so that a short file cannot ask for much memory. */
export function requireBytes(bytes: Uint8Array, end: number): void {
  if (end > bytes.length) throw new Error(`it ends at byte ${bytes.length} of ${end}`);
}

export function readRows(
  { width, height }: { width: number; height: number },
  read: RowReader,
  start: number,
  stride: number,
  topDown: boolean,
): Int32Array {
  const texels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (topDown ? y : height - 1 - y) * width;
    read(start + y * stride, texels.subarray(first, first + width));
  }
  return texels;
}

/** Reads indices of 1, 2, 4 or 8 bits, leftmost in the high bits. */
export function indexedReader(bytes: Uint8Array, depth: number, palette: Int32Array): RowReader {
  const mask = (1 << depth) - 1;
  return (at, row) => {
    for (let x = 0, bit = 0; x < row.length; x++, bit += depth) {
      row[x] = palette[(bytes[at + (bit >> 3)] >> (8 - depth - (bit & 7))) & mask];
    }
  };
}

/** Reads little-endian pixels of `size` bytes, 1 to 4. */
export function maskedReader(bytes: Uint8Array, size: number, masks: Masks): RowReader {
  const usual = (size > 2 && String(masks) === String(BGR)) || (size === 4 && String(masks) === String(BGRA));
  const fill = masks[3] ? 0 : OPAQUE;
  const view = viewOf(bytes);
  if (usual) return (at, row) => readBgr(view, at, size, fill, row);
  const [red, green, blue, alpha] = masks.map(channelOf);
  return (at, row) => {
    for (let x = 0; x < row.length; x++) {
      let pixel = 0;
      for (let i = 0; i < size; i++) pixel |= bytes[at++] << (8 * i);
      row[x] = texel(level(pixel, red), level(pixel, green), level(pixel, blue), level(pixel, alpha)) | fill;
    }
  };
}

/** Nearly every large BMP and TGA takes this path: one load and one store for each pixel. */
function readBgr(view: DataView, at: number, size: number, fill: number, row: Int32Array): void {
  const last = row.length - 1;
  for (let x = 0; x < last; x++, at += size) {
    const bgra = view.getInt32(at);
    row[x] = (bgra >>> 8) | (bgra << 24) | fill;
  }
  // A four-byte load could run past the end of the file.
  row[last] =
    texel(view.getUint8(at + 2), view.getUint8(at + 1), view.getUint8(at), view.getUint8(at + size - 1)) | fill;
}

interface Channel {
  mask: number;
  scale: number;
}

function channelOf(mask: number): Channel {
  return { mask, scale: mask ? 255 / mask : 0 };
}

function level(pixel: number, { mask, scale }: Channel): number {
  return ((pixel & mask) >>> 0) * scale + 0.5;
}

/** Many programs write zeros into an alpha channel that they do not use. */
export function fillUnusedAlpha(texels: Int32Array): void {
  for (let i = 0; i < texels.length; i++) if (texels[i] & OPAQUE) return;
  for (let i = 0; i < texels.length; i++) texels[i] |= OPAQUE;
}
