import { type Document, type Material, type Texture, TextureInfo } from '@gltf-transform/core';
import { KHRMaterialsEmissiveStrength, KHRMaterialsUnlit, KHRTextureTransform } from '@gltf-transform/extensions';
import { GLTF_SAMPLER, type Mapping, type PbrMaterial, type Placement, topDownTransform } from '@scope/mmd-core/pbr';
import type { Vec3 } from '@scope/mmd-formats';
import type { Job } from '../job.ts';
import { encodeImage, type WritableImage } from './encode-image.ts';

export interface WritableMap {
  image: WritableImage;
  placement: Placement;
}

/** glTF holds metalness and roughness in one texture, so `metalnessMap` stands for both. */
const SLOTS = {
  map: 'BaseColor',
  metalnessMap: 'MetallicRoughness',
  aoMap: 'Occlusion',
  normalMap: 'Normal',
  emissiveMap: 'Emissive',
} as const;

/** Writes PBR values and maps into glTF materials, and each image once. */
export class MaterialWriter {
  readonly #document: Document;
  readonly #mapping: Mapping;
  readonly #allUnlit: boolean;
  readonly #textures = new WeakMap<WritableImage, Texture>();

  constructor({ document, mapping, options: { unlit = false } }: Job) {
    this.#allUnlit = unlit;
    this.#document = document;
    this.#mapping = mapping;
  }

  create(pbr: PbrMaterial<WritableMap>): Promise<Material> {
    return this.change(this.#document.createMaterial(pbr.name), pbr);
  }

  async change(material: Material, changes: Partial<PbrMaterial<WritableMap>>): Promise<Material> {
    const [r, g, b, a] = material.getBaseColorFactor();
    material.setBaseColorFactor([...(changes.color ?? [r, g, b]), changes.opacity ?? a]);
    material.setMetallicFactor(changes.metalness ?? material.getMetallicFactor());
    material.setRoughnessFactor(changes.roughness ?? material.getRoughnessFactor());
    material.setDoubleSided(changes.doubleSided ?? material.getDoubleSided());
    if (changes.emissive) this.#setEmissive(material, changes.emissive);
    this.#setAlphaMode(material, changes);
    for (const [key, slot] of Object.entries(SLOTS)) {
      const map = changes[key as keyof typeof SLOTS];
      if (map === undefined) continue;
      material[`set${slot}Texture`](map && (await this.#textureOf(map.image)));
      if (map) this.#place(material[`get${slot}TextureInfo`]() as TextureInfo, map);
    }
    if (changes.unlit || this.#allUnlit) this.#makeUnlit(material);
    else if (changes.unlit === false) material.setExtension('KHR_materials_unlit', null);
    return material;
  }

  #setAlphaMode(material: Material, changes: Partial<PbrMaterial<WritableMap>>): void {
    const {
      transparent = material.getAlphaMode() === 'BLEND',
      alphaTest = material.getAlphaMode() === 'MASK' ? material.getAlphaCutoff() : 0,
      depthWrite = !transparent,
    } = changes;
    if (transparent || !alphaTest) material.setAlphaMode(transparent ? 'BLEND' : 'OPAQUE');
    else material.setAlphaMode('MASK').setAlphaCutoff(alphaTest);
    if (transparent && (alphaTest > 0 || depthWrite)) {
      const message = `glTF cannot have material "${material.getName()}" blend and also clip or write depth, so it only blends. To clip it, set "transparent": false.`;
      this.#mapping.report({ code: 'not-carried', message });
    }
  }

  #setEmissive(material: Material, emissive: Vec3): void {
    const strength = Math.max(1, ...emissive);
    material.setEmissiveFactor(emissive.map((channel) => channel / strength) as Vec3);
    if (strength === 1) return;
    const extension = this.#document.createExtension(KHRMaterialsEmissiveStrength);
    material.setExtension(extension.extensionName, extension.createEmissiveStrength().setEmissiveStrength(strength));
  }

  /** What only lighting reads goes, and its images with it. */
  #makeUnlit(material: Material): void {
    for (const extension of material.listExtensions()) extension.dispose();
    for (const slot of Object.values(SLOTS)) if (slot !== 'BaseColor') material[`set${slot}Texture`](null);
    const extension = this.#document.createExtension(KHRMaterialsUnlit);
    material.setEmissiveFactor([0, 0, 0]).setExtension(extension.extensionName, extension.createUnlit());
  }

  async #textureOf(image: WritableImage): Promise<Texture> {
    let texture = this.#textures.get(image);
    if (!texture) {
      const { bytes, mimeType } = await encodeImage(image);
      texture = this.#document.createTexture(image.name).setImage(bytes).setMimeType(mimeType);
      this.#textures.set(image, texture);
    }
    return texture;
  }

  #place(info: TextureInfo, { placement }: WritableMap): void {
    const { MagFilter, MinFilter } = TextureInfo;
    info
      .setTexCoord(placement.uvSet)
      .setWrapS(GLTF_SAMPLER[placement.wrap[0]])
      .setWrapT(GLTF_SAMPLER[placement.wrap[1]])
      .setMagFilter(placement.pixelated ? MagFilter.NEAREST : MagFilter.LINEAR)
      .setMinFilter(MinFilter.LINEAR_MIPMAP_LINEAR)
      .setExtension('KHR_texture_transform', null);
    const [a, b, c, d, e, f] = topDownTransform(placement);
    if (a === 1 && d === 1 && !(b || c || e || f)) return;

    const rotation = b ? Math.atan2(-b, a) : 0;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const extension = this.#document.createExtension(KHRTextureTransform);
    const transform = extension.createTransform().setOffset([e, f]).setRotation(rotation);
    info.setExtension(extension.extensionName, transform.setScale([a * cos - b * sin, c * sin + d * cos]));
  }
}
