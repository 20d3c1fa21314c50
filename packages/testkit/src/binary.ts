/** Little-endian fields, for files written by hand. */
export const u16 = (...values: number[]): number[] => values.flatMap((value) => [value & 255, (value >> 8) & 255]);
export const u32 = (...values: number[]): number[] => values.flatMap((value) => u16(value, value >> 16));
export const ascii = (text: string): number[] => [...text].map((character) => character.charCodeAt(0));

export function concat(...parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
