import type { AlphaMode, MaterialDescription } from '@scope/mmd-core';
import { MMDError } from '@scope/mmd-formats';
import { type Material, type SkinnedMesh, Vector4 } from 'three';
import { alphaModeOf, updateBlending } from '../materials/blending.ts';
import { isDyedByAlpha, materialTint, recordOf } from '../materials/material-record.ts';
import { outlineValues, surfaceValues, writeMorphed } from '../materials/material-values.ts';
import { isToonMaterial } from '../materials/toon-properties.ts';
import type { Blueprint } from './blueprint.ts';
import { createPartState, type ImageMorphs, type PartState } from './part-state.ts';

const IMAGES = { mapFactors: 'texture', sphereFactors: 'sphere', toonFactors: 'toon' } as const;

/** One material of a model, and the triangles that it covers. */
export class MMDPart {
  readonly index: number;
  readonly name: string;
  readonly description: MaterialDescription;
  /** In the layout `'single'`, all parts have the same mesh. */
  readonly mesh: SkinnedMesh;
  /** @internal */
  readonly state: PartState;

  readonly #blueprint: Blueprint;
  #outline: Material | null = null;

  /** @internal */
  constructor(
    description: MaterialDescription,
    mesh: SkinnedMesh,
    model: PartState['model'] & { blueprint: Blueprint },
  ) {
    this.state = createPartState(model);
    this.index = description.index;
    this.name = description.name;
    this.description = description;
    this.mesh = mesh;
    this.#blueprint = model.blueprint;
  }

  /**
   * A material that you put here takes over the part's skinning, tint and morphs, and with no `shadowSide` it gets its
   * `side` as that. Disposing it stays your job.
   */
  get material(): Material {
    const { material } = this.mesh;
    return Array.isArray(material) ? material[this.index] : material;
  }

  set material(material: Material) {
    if (!material?.isMaterial) throw new MMDError('invalid-option', `A part takes a Material, not ${material}.`);
    this.setMaterials(material, this.#outline);
  }

  /** The material of its outline, if the builder gave it one. */
  get outline(): Material | null {
    return this.#outline;
  }

  /** Hides the part with its outline and shadows, in either layout, through morphs and rebuilds. */
  get visible(): boolean {
    return this.state.visible;
  }

  set visible(visible: boolean) {
    this.state.visible = Boolean(visible);
    recordOf(this.material).wasHidden = false;
    this.material.visible = this.state.visible && this.material.opacity > 0;
  }

  /** How the part draws now. */
  get alphaMode(): AlphaMode {
    return alphaModeOf(this.material);
  }

  /** @internal Fits materials to the part, and has them show its state. */
  setMaterials(material: Material, outline: Material | null): void {
    const { mesh, description, state } = this;
    const { backend, sphericalSkinning, layout, descriptions } = this.#blueprint;
    if (layout === 'parts') mesh.material = material;
    else {
      // The app may have put one material on the whole mesh.
      if (!Array.isArray(mesh.material)) mesh.material = Array(descriptions.length).fill(mesh.material);
      mesh.material[this.index] = material;
    }
    this.#outline = outline;

    const pointSize = description.primitive === 'points' ? description.pointSize : undefined;
    backend.extendMaterial(material, { sphericalSkinning, pointSize });
    if (outline) backend.extendMaterial(outline, { sphericalSkinning });
    if (description.primitive === 'lines') Object.assign(material, { wireframe: true });
    // three.js casts from back faces by default, and so nothing from a sheet that faces the light.
    material.shadowSide ??= material.side;
    state.tint ??= materialTint(material);
    state.kind = recordOf(material).kind ?? state.kind;
    recordOf(material).owner = state;
    if (outline) recordOf(outline).outlined = state;
    if (isDyedByAlpha(material) || state.isAdditive) updateBlending(material);
    if (state.morph) this.morph(...state.morph);
    if (!state.visible) material.visible = false;
  }

  /** @internal Takes the state of the part that this one is a clone of, and whose materials it has copies of. */
  copy({ state: { kind, visible, tint, morph, optics, pack } }: MMDPart): void {
    Object.assign(this.state, { kind, visible, tint, morph, optics, pack });
  }

  /** @internal */
  morph(morphed: MaterialDescription, images: ImageMorphs): void {
    this.state.morph = [morphed, images];
    const { material, outline, description } = this;
    const { opacity } = material;
    writeMorphed(material, surfaceValues(material, description), surfaceValues(material, morphed));
    if (material.opacity > 0 !== opacity > 0) {
      const record = recordOf(material);
      if (opacity > 0) record.wasHidden = !material.visible && this.visible;
      material.visible = this.visible && material.opacity > 0 && !record.wasHidden;
    }
    if (material.opacity !== opacity) updateBlending(material);

    if (outline && description.outline && morphed.outline) {
      writeMorphed(outline, outlineValues(description.outline), outlineValues(morphed.outline));
    }
    if (!isToonMaterial(material)) return;
    const rest = { multiply: new Vector4(1, 1, 1, 1), add: new Vector4(0, 0, 0, 0) };
    for (const name of Object.keys(IMAGES) as (keyof typeof IMAGES)[]) {
      const { multiply, add } = images[IMAGES[name]];
      writeMorphed(material, rest, { multiply: new Vector4(...multiply), add: new Vector4(...add) }, name);
    }
  }
}
