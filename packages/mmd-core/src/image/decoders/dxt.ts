import type { ImageInfo } from '../image.ts';
import { viewOf } from '../structure.ts';
import { requireBytes, texel } from './pixels.ts';

export type BlockFormat = 'DXT1' | 'DXT3' | 'DXT5';

/** Each block of 4 by 4 texels ends with two colours and a 2-bit choice for each texel. Any alpha comes before. */
export function decodeBlocks(
  bytes: Uint8Array,
  start: number,
  { width, height }: ImageInfo,
  format: BlockFormat,
): Int32Array {
  const blockSize = format === 'DXT1' ? 8 : 16;
  requireBytes(bytes, start + Math.ceil(width / 4) * Math.ceil(height / 4) * blockSize);
  const view = viewOf(bytes);
  const texels = new Int32Array(width * height);
  const colours = new Int32Array(4);
  const alphas = new Uint8Array(16);
  const readAlphas = format === 'DXT3' ? readPlainAlphas : format === 'DXT5' ? readInterpolatedAlphas : null;

  for (let top = 0, at = start; top < height; top += 4) {
    for (let left = 0; left < width; left += 4, at += blockSize) {
      const end = at + blockSize;
      mixColours(view.getUint16(end - 8, true), view.getUint16(end - 6, true), !readAlphas, colours);
      readAlphas?.(bytes, at, alphas);
      const choices = view.getInt32(end - 4, true);
      for (let i = 0; i < 16; i++) {
        const x = left + (i & 3);
        const y = top + (i >> 2);
        if (x < width && y < height) texels[y * width + x] = colours[(choices >> (2 * i)) & 3] | (alphas[i] << 24);
      }
    }
  }
  return texels;
}

/** In DXT1 the colours carry the alpha, and ends in rising order make the fourth one clear. */
function mixColours(first: number, second: number, isDxt1: boolean, target: Int32Array): void {
  const alpha = isDxt1 ? 255 : 0;
  const hasClear = isDxt1 && first <= second;
  target[0] = mix(first, second, 0, alpha);
  target[1] = mix(first, second, 1, alpha);
  target[2] = mix(first, second, hasClear ? 1 / 2 : 1 / 3, alpha);
  target[3] = hasClear ? 0 : mix(first, second, 2 / 3, alpha);
}

function mix(first: number, second: number, share: number, alpha: number): number {
  const channel = (mask: number): number =>
    (((first & mask) * (1 - share) + (second & mask) * share) * 255) / mask + 0.5;
  return texel(channel(0xf800), channel(0x7e0), channel(0x1f), alpha);
}

function readPlainAlphas(bytes: Uint8Array, at: number, target: Uint8Array): void {
  for (let i = 0; i < 16; i++) target[i] = ((bytes[at + (i >> 1)] >> (4 * (i & 1))) & 15) * 17;
}

/** Two ends and a 3-bit choice for each texel. Ends in rising order trade two steps for 0 and 255. */
function readInterpolatedAlphas(bytes: Uint8Array, at: number, target: Uint8Array): void {
  const first = bytes[at];
  const second = bytes[at + 1];
  const steps = first > second ? 7 : 5;
  for (let i = 0, bit = 0; i < 16; i++, bit += 3) {
    const byte = at + 2 + (bit >> 3);
    const choice = ((bytes[byte] | (bytes[byte + 1] << 8)) >> (bit & 7)) & 7;
    if (choice < 2) target[i] = choice ? second : first;
    else if (choice > steps) target[i] = choice === 6 ? 0 : 255;
    else target[i] = first + ((second - first) * (choice - 1)) / steps + 0.5;
  }
}
