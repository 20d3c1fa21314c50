import { classifyMaterial, PACK_CLASSES, type PackContents, type ShaderPack } from '@scope/mmd-core/packs';
import type { Material } from 'three';
import type { MMDModel } from '../model/model.ts';
import type { MMDPart } from '../model/part.ts';

/** What a material that takes a pack holds. `setPack` and `setPackParams` keep it the same across a model. */
export interface PackLook {
  /** `null` for the default shading. */
  pack: ShaderPack | null;
  /** The values chosen, by key. It is replaced and never changed, so clones can share it. */
  packParams: ReadonlyMap<string, number>;
  /** The pack's `gSunIntensity` in `raster` and `rt`. */
  sunIntensity: number;
}

export function takesPack(material: Material): material is Material & PackLook {
  return 'packParams' in material;
}

/** The look of a part, if a pack should shade it. Only characters take packs. */
export function packLookOf(model: MMDModel | undefined, part: MMDPart | undefined): PackLook | null {
  const material = model?.role === 'character' ? part?.material : undefined;
  return material && takesPack(material) && material.pack ? material : null;
}

const classes = /* @__PURE__ */ new WeakMap<PackContents, WeakMap<MMDPart, number>>();

/** The value of a part's `PACK_*` constant. */
export function packClassOf(contents: PackContents, part: MMDPart): number {
  const known = classes.get(contents) ?? new WeakMap<MMDPart, number>();
  const value = known.get(part) ?? PACK_CLASSES.indexOf(classifyMaterial(contents.manifest, part.description));
  classes.set(contents, known.set(part, value));
  return value;
}
