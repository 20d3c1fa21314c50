import { TINT_MODES } from '@scope/mmd-core';
import { type Color, type IUniform, type Material, SRGBColorSpace } from 'three';
import { materialTint } from '../tint/material-tint.ts';

export type Uniforms = Record<string, IUniform>;

const rgb = { r: 0, g: 0, b: 0 } as Color;
const NO_COLORS = /* @__PURE__ */ new Float32Array(12);
const settings = /* @__PURE__ */ new Int32Array(4);

/** A class, because an object literal with a getter is slow to make and to read. */
class LiveUniform<T> {
  readonly #read: () => T;
  readonly #isUsed?: () => boolean;

  constructor(read: () => T, isUsed?: () => boolean) {
    this.#read = read;
    this.#isUsed = isUsed;
  }

  get needsUpdate(): boolean | undefined {
    return this.#isUsed?.();
  }

  get value(): T {
    return this.#read();
  }
}

/**
 * A uniform that is read from its source at each draw, so that nothing has to push changes to it.
 * @param isUsed While it gives `false`, nothing is uploaded.
 */
export function liveUniform<T>(read: () => T, isUsed?: () => boolean): IUniform<T> {
  return new LiveUniform(read, isUsed);
}

/** Writes a colour's stored values, as MMD computes on them, and a fourth number. */
export function writeStored(target: Float32Array, at: number, color: Color, fourth: number): Float32Array {
  color.getRGB(rgb, SRGBColorSpace);
  target[at] = rgb.r;
  target[at + 1] = rgb.g;
  target[at + 2] = rgb.b;
  target[at + 3] = fourth;
  return target;
}

/** The uniforms of `tintDeclarations`. A tint only ever changes these, never the program. */
export function tintUniforms(material: Material): Uniforms {
  const maskTexture = () => {
    const mask = materialTint(material)?.mask;
    return mask && mask !== 'alpha' ? mask : null;
  };
  return {
    mmdTint: liveUniform(() => {
      const tint = materialTint(material);
      if (!tint) return settings.fill(0);
      settings[0] = tint.count;
      settings[1] = TINT_MODES.indexOf(tint.mode);
      settings[2] = tint.mask === 'alpha' ? 1 : tint.mask ? 2 : 0;
      settings[3] = (tint.flipMask ? 1 : 0) + (maskTexture()?.colorSpace === SRGBColorSpace ? 2 : 0);
      return settings;
    }),
    mmdTintColors: liveUniform(
      () => materialTint(material)?.colors ?? NO_COLORS,
      () => materialTint(material) !== null,
    ),
    mmdTintMask: liveUniform(maskTexture),
  };
}
