/** Spells out files field by field, with none of the code under test. */

export type Fields = number | Fields[];

const encode = (Type: { from(values: number[]): { buffer: ArrayBufferLike } }, values: number[]) => [
  ...new Uint8Array(Type.from(values).buffer),
];

export const u16 = (...values: number[]): number[] => encode(Uint16Array, values);
export const u32 = (...values: number[]): number[] => encode(Uint32Array, values);
export const f32 = (...values: number[]): number[] => encode(Float32Array, values);
export const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));
export const zeros = (count: number): number[] => Array(count).fill(0);

/** The floats `first`, `first + 1` and so on, so that a field read from the wrong place shows. */
export const counting = (first: number, count: number): number[] => f32(...zeros(count).map((_, i) => first + i));

/** A 32-bit count, then the records. */
export const list = (records: Fields[] = []): Fields => [u32(records.length), records];

/** A bare number is one byte. */
export function bytesOf(...fields: Fields[]): Uint8Array {
  return Uint8Array.from((fields as number[][]).flat(Infinity) as number[]);
}
