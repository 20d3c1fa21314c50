import type { TintMode } from '@scope/mmd-core';
import type { Material, Mesh, Texture } from 'three';

/** A material's tint as its shader reads it. It is never changed, so clones share it. */
export interface MaterialTint {
  /** Four sRGB-encoded colours, of which the first `count` are in use. */
  readonly colors: Float32Array;
  readonly count: number;
  readonly mode: TintMode;
  readonly mask: 'alpha' | Texture | null;
  /** The mask is uploaded the other way up from the texture whose UVs it shares. */
  readonly flipMask: boolean;
}

const tints = /* @__PURE__ */ new WeakMap<Material, MaterialTint | null>();

/** A plain mesh may share its material, so it wears a copy while it is tinted. This leads back from the copy. */
export const tintedCopies: WeakMap<Material, { original: Material; owner: Mesh }> = /* @__PURE__ */ new WeakMap();

export function materialTint(material: Material): MaterialTint | null {
  return tints.get(material) ?? null;
}

export function setMaterialTint(material: Material, tint: MaterialTint | null): void {
  tints.set(material, tint);
}
