import { DataTexture, FloatType, RGBAFormat } from 'three';

const WIDTH_BITS = 11;
const WIDTH = 1 << WIDTH_BITS;

export const RECORD_GLSL: string = /* glsl */ `
ivec2 recordAt(int texel) {
  return ivec2(texel & ${WIDTH - 1}, texel >> ${WIDTH_BITS});
}
vec4 readRecord(highp sampler2D records, int texel) {
  return texelFetch(records, recordAt(texel), 0);
}`;

/** How many texels fit where textures may be this tall. */
export function recordCapacity(maxTextureSize: number): number {
  return WIDTH * maxTextureSize;
}

/** A long array of `vec4`s that a shader reads by index. It is a uniform. */
export class RecordTexture {
  value: DataTexture = new DataTexture();

  /** The floats of at least this many texels, to be written now and uploaded at the next draw. */
  edit(texels: number): Float32Array {
    const rows = Math.max(1, Math.ceil(texels / WIDTH));
    if (this.value.image.height !== rows || !this.value.image.data) {
      this.value.dispose();
      this.value = new DataTexture(new Float32Array(rows * WIDTH * 4), WIDTH, rows, RGBAFormat, FloatType);
    }
    this.value.needsUpdate = true;
    return this.value.image.data as Float32Array;
  }

  dispose(): void {
    this.value.dispose();
  }
}
