let decoder: TextDecoder | undefined;

/** A fixed-size name field. Junk often follows its NUL, and a full field may end in half a character. */
export function decodeShiftJisField(field: Uint8Array): string {
  const end = field.indexOf(0);
  decoder ??= new TextDecoder('shift_jis');
  return decoder.decode(end < 0 ? field : field.subarray(0, end)).replace(/\uFFFD$/, '');
}
