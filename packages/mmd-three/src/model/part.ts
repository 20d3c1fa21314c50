import type { AlphaMode, MaterialDescription } from '@scope/mmd-core';
import type { MorphedMaterial } from '@scope/mmd-motion';
import type { Material, SkinnedMesh } from 'three';
import { alphaModeOf, updateBlending } from '../materials/blending.ts';
import { outlineValues, surfaceValues } from '../materials/material-values.ts';
import { isToonMaterial } from '../materials/toon-properties.ts';
import { MorphedValues } from './morphed-values.ts';

/** One material of a model, and the triangles that it covers. */
export class MMDPart {
  readonly index: number;
  readonly name: string;
  readonly description: MaterialDescription;
  /** In the layout `'single'`, all parts have the same mesh. */
  readonly mesh: SkinnedMesh;

  #outline: Material | null = null;
  #visible = true;
  #surfaceValues = new MorphedValues();
  #outlineValues = new MorphedValues();

  /** @internal */
  constructor(description: MaterialDescription, mesh: SkinnedMesh) {
    this.index = description.index;
    this.name = description.name;
    this.description = description;
    this.mesh = mesh;
  }

  get material(): Material {
    const { material } = this.mesh;
    return Array.isArray(material) ? material[this.index] : material;
  }

  set material(material: Material) {
    if (Array.isArray(this.mesh.material)) this.mesh.material[this.index] = material;
    else this.mesh.material = material;
    this.#surfaceValues = new MorphedValues();
  }

  /** The material of its outline, if the builder gave it one. */
  get outline(): Material | null {
    return this.#outline;
  }

  /** Hides the part with its outline and shadows, in either layout, through morphs and rebuilds. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.material.visible = visible && this.material.opacity > 0;
  }

  /** How the part draws now. */
  get alphaMode(): AlphaMode {
    return alphaModeOf(this.material);
  }

  /** @internal Takes new materials: fresh from a builder, or clones of `original`'s with its morphs in them. */
  dress(material: Material, outline: Material | null, original?: MMDPart): void {
    this.material = material;
    this.#outline = outline;
    this.#outlineValues = new MorphedValues();
    if (original) {
      this.#surfaceValues = original.#surfaceValues.clone();
      this.#outlineValues = original.#outlineValues.clone();
    }
    if (!(original ?? this).#visible) this.visible = false;
  }

  /** @internal */
  morph(morphed: MaterialDescription, images: Omit<MorphedMaterial, 'material'>): void {
    const { material, outline, description } = this;
    if (this.#surfaceValues.write(material, surfaceValues(material, description), surfaceValues(material, morphed))) {
      this.visible = this.#visible;
      updateBlending(material);
    }
    if (outline && description.outline && morphed.outline) {
      this.#outlineValues.write(outline, outlineValues(description.outline), outlineValues(morphed.outline));
    }
    if (!isToonMaterial(material)) return;
    const pairs = [
      [material.mapFactors, images.texture],
      [material.sphereFactors, images.sphere],
      [material.toonFactors, images.toon],
    ] as const;
    for (const [factors, { multiply, add }] of pairs) {
      factors.multiply.fromArray(multiply);
      factors.add.fromArray(add);
    }
  }
}
