import { type DecodedImage, linearToSrgb, srgbToLinear } from '@scope/mmd-core';
import { PACK_SLOTS, type PackTexture } from '@scope/mmd-core/packs';
import { DataArrayTexture, type IUniform } from 'three';

/** The largest side that WebGL 2 promises. */
const PAGE_BITS = 11;
const PAGE = 1 << PAGE_BITS;
const SRGB = 1;
const CLAMP = 2;

/**
 * Samples a pack's textures. WebGL 2 promises only 16 samplers, so all levels of all of them lie end to end in one
 * array texture, and the filtering is done here. Each keeps its own size, address mode and colour space.
 */
export const PACK_TEXTURES_GLSL: string = /* glsl */ `
uniform highp sampler2DArray packTexels;
uniform highp ivec4 packTextures[${PACK_SLOTS}]; // first texel, width, height, flags
uniform int packTextureCount;

ivec4 packTextureAt(uint i) {
  return i < uint(packTextureCount) ? packTextures[min(i, ${PACK_SLOTS - 1}u)] : ivec4(0);
}

vec4 packTexel(int index, bool isSrgb) {
  vec4 texel = texelFetch(packTexels, ivec3(ivec2(index, index >> ${PAGE_BITS}) & ${PAGE - 1}, index >> ${2 * PAGE_BITS}), 0);
  return vec4(isSrgb ? SrgbToLinear(texel.rgb) : texel.rgb, texel.a);
}

vec4 packBilinear(int first, ivec2 size, int flags, vec2 uv) {
  bool clamps = (flags & ${CLAMP}) != 0, isSrgb = (flags & ${SRGB}) != 0;
  vec2 at = (clamps ? clamp(uv, 0.0, 1.0) : fract(uv)) * vec2(size) - 0.5, between = fract(at);
  ivec2 low = ivec2(floor(at)), high = low + 1, last = size - 1;
  low = clamps ? max(low, 0) : low + size * ivec2(lessThan(low, ivec2(0)));
  high = clamps ? min(high, last) : high * ivec2(lessThan(high, size));
  int top = first + low.y * size.x, bottom = first + high.y * size.x;
  return mix(
    mix(packTexel(top + low.x, isSrgb), packTexel(top + high.x, isSrgb), between.x),
    mix(packTexel(bottom + low.x, isSrgb), packTexel(bottom + high.x, isSrgb), between.x),
    between.y);
}

vec4 packSample(uint i, vec2 uv, float lod) {
  ivec4 image = packTextureAt(i);
  if (image.y == 0) return vec4(1.0);
  int first = image.x;
  ivec2 size = image.yz;
  for (; lod >= 1.0 && size.x * size.y > 1; lod--) {
    first += size.x * size.y;
    size = max(size >> 1, 1);
  }
  vec4 color = packBilinear(first, size, image.w, uv);
  if (lod <= 0.0 || size.x * size.y == 1) return color;
  return mix(color, packBilinear(first + size.x * size.y, max(size >> 1, 1), image.w, uv), lod);
}`;

/** The next mipmap level. Each texel is the mean of those that it covers, in linear light if they are sRGB. */
function halve({ width, height, data }: DecodedImage, srgb: boolean): DecodedImage {
  const [w, h] = [Math.max(width >> 1, 1), Math.max(height >> 1, 1)];
  const color = Float32Array.from({ length: 256 }, (_, level) => (srgb ? srgbToLinear(level / 255) : level / 255));
  const stored = (mean: number): number => Math.round(255 * (srgb ? linearToSrgb(mean) : mean));
  const half = new Uint8Array(w * h * 4);
  for (let y = 0, to = 0; y < h; y++) {
    const bottom = y === h - 1 ? height : 2 * y + 2;
    for (let x = 0; x < w; x++) {
      const right = x === w - 1 ? width : 2 * x + 2;
      const count = (right - 2 * x) * (bottom - 2 * y);
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let row = 2 * y; row < bottom; row++) {
          for (let column = 2 * x; column < right; column++) {
            const level = data[(row * width + column) * 4 + channel];
            sum += channel < 3 ? color[level] : level;
          }
        }
        half[to++] = channel < 3 ? stored(sum / count) : Math.round(sum / count);
      }
    }
  }
  return { width: w, height: h, data: half };
}

/** The values of the uniforms that `PACK_TEXTURES_GLSL` declares. */
export class PackTextures {
  readonly #texels: DataArrayTexture;
  readonly #table = new Int32Array(PACK_SLOTS * 4);
  readonly #count: number;

  constructor(textures: readonly PackTexture[]) {
    const levels: { first: number; data: Uint8Array }[] = [];
    let length = 0;
    for (const [slot, { image, srgb, address }] of textures.entries()) {
      if (!image) continue;
      this.#table.set(
        [length, image.width, image.height, (srgb ? SRGB : 0) | (address === 'clamp' ? CLAMP : 0)],
        slot * 4,
      );
      for (let level = image; ; level = halve(level, srgb)) {
        levels.push({ first: length, data: level.data });
        length += level.width * level.height;
        if (level.width * level.height === 1) break;
      }
    }
    const rows = Math.max(1, Math.ceil(length / PAGE));
    const [height, pages] = [Math.min(rows, PAGE), Math.ceil(rows / PAGE)];
    const texels = new Uint8Array(PAGE * height * pages * 4);
    for (const { first, data } of levels) texels.set(data, first * 4);
    this.#texels = new DataArrayTexture(texels, PAGE, height, pages);
    this.#texels.needsUpdate = true;
    this.#count = textures.length;
  }

  static createUniforms(): Record<string, IUniform> {
    return {
      packTexels: { value: null },
      packTextures: { value: new Int32Array(PACK_SLOTS * 4) },
      packTextureCount: { value: 0 },
    };
  }

  writeUniforms(uniforms: Record<string, IUniform>): void {
    uniforms.packTexels.value = this.#texels;
    uniforms.packTextures.value = this.#table;
    uniforms.packTextureCount.value = this.#count;
  }

  dispose(): void {
    this.#texels.dispose();
  }
}
