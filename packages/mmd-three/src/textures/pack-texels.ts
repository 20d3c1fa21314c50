/** Texels without their repeats. MMD's images are mostly flat colour, so this leaves about a third of them. */
export interface PackedTexels {
  /** One bit for each texel, set where it differs from the one before. */
  marks: Uint8Array;
  texels: Int32Array;
}

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);

export function packTexels(rgba: Uint8Array): PackedTexels {
  const texels = wordsOf(rgba.slice());
  const marks = new Uint8Array(Math.ceil(texels.length / 8));
  let kept = 0;
  for (let i = 0, last = 0; i < texels.length; i++) {
    if (texels[i] === last) continue;
    marks[i >> 3] |= 1 << (i & 7);
    last = texels[i];
    texels[kept++] = last;
  }
  return { marks, texels: texels.slice(0, kept) };
}

export function unpackTexels({ marks, texels }: PackedTexels, rgba: Uint8Array): void {
  const target = wordsOf(rgba);
  for (let i = 0, next = 0, last = 0; i < target.length; i++) {
    if (marks[i >> 3] & (1 << (i & 7))) last = texels[next++];
    target[i] = last;
  }
}
