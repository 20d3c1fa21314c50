import { mirrorVectors } from '@scope/mmd-core';
import type { ModelData } from '@scope/mmd-formats';
import { VertexMorpher } from '@scope/mmd-motion';
import { type BufferAttribute, BufferGeometry } from 'three';
import { type Attributes, linearColors } from './attributes.ts';

/** A run of the index that one material draws. */
export interface IndexRun {
  indexStart: number;
  indexCount: number;
}

/** How many `ModelGeometry`s hold each attribute. */
const holders = /* @__PURE__ */ new WeakMap<object, number>();

function hold(attribute: object, change: 1 | -1): number {
  const count = (holders.get(attribute) ?? 0) + change;
  holders.set(attribute, count);
  return count;
}

/**
 * The geometries of a model's meshes, over one set of vertex buffers. Clones share all of it until they morph, and
 * then copy only the attributes that the morph changes.
 *
 * Morphs are added on the CPU, so every material and pass sees them, and their cost follows their offsets.
 */
export class ModelGeometry {
  readonly geometries: BufferGeometry[];

  readonly #data: ModelData;
  readonly #runs: readonly (readonly IndexRun[])[];
  readonly #index: BufferAttribute;
  readonly #attributes: Attributes;
  readonly #morphers: { name: string; rest: Float32Array; morpher: VertexMorpher }[];
  #users = 1;

  /** @param runs For each mesh, what it draws. */
  constructor(
    data: ModelData,
    runs: readonly (readonly IndexRun[])[],
    index: BufferAttribute,
    attributes: Attributes,
    grouped: boolean,
  ) {
    this.#data = data;
    this.#runs = runs;
    this.#index = index;
    this.#attributes = { ...attributes };
    for (const attribute of [index, ...Object.values(attributes)]) hold(attribute, 1);

    this.geometries = runs.map((meshRuns) => {
      const geometry = new BufferGeometry().setIndex(index);
      Object.assign(geometry.attributes, attributes);
      meshRuns.forEach(({ indexStart, indexCount }, material) => {
        if (grouped) geometry.addGroup(indexStart, indexCount, material);
        else geometry.setDrawRange(indexStart, indexCount);
      });
      return geometry;
    });

    const { positions, uvs, additionalUvs } = data.vertices;
    const targets = [
      { name: 'position', target: 'position' as const, rest: positions, scale: mirrorVectors([1, 1, 1]) },
      { name: 'uv', target: 0, rest: uvs },
      { name: 'mmdUv1', target: 1, rest: additionalUvs[0] },
    ];
    this.#morphers = targets
      .filter(({ name }) => name in attributes)
      .map(({ name, target, rest, scale }) => ({
        name,
        rest,
        morpher: new VertexMorpher(data.morphs, target, rest, scale),
      }));
  }

  retain(): this {
    this.#users++;
    return this;
  }

  /** Applies vertex and UV morphs. Returns the geometry that has them: this one, unless another model shares it. */
  morph(weights: Float32Array): ModelGeometry {
    for (const { name, rest, morpher } of this.#morphers) {
      if (!morpher.isStale(weights)) continue;
      if (this.#users > 1) return this.#fork().morph(weights);
      const attribute = this.#writable(name, rest);
      morpher.apply(weights, attribute.array as Float32Array);
      // One span that only grows is right for every renderer, however many updates it has missed.
      attribute.clearUpdateRanges();
      const count = morpher.last - morpher.first + 1;
      if (count > 0) attribute.addUpdateRange(morpher.first * attribute.itemSize, count * attribute.itemSize);
      if (name === 'mmdUv1' && this.#attributes.color) {
        linearColors(attribute.array, this.#writable('color', rest).array as Float32Array);
      }
    }
    return this;
  }

  release(): void {
    if (--this.#users > 0) return;
    // Disposing a geometry frees all its buffers, so those that others still hold are taken off it first.
    const keepsIndex = hold(this.#index, -1) > 0;
    const kept = Object.keys(this.#attributes).filter((name) => hold(this.#attributes[name], -1) > 0);
    for (const geometry of this.geometries) {
      if (keepsIndex) geometry.setIndex(null);
      for (const name of kept) geometry.deleteAttribute(name);
      geometry.dispose();
    }
  }

  #fork(): ModelGeometry {
    this.#users--;
    const grouped = this.geometries[0]?.groups.length > 0;
    const fork = new ModelGeometry(this.#data, this.#runs, this.#index, this.#attributes, grouped);
    for (const [i, { morpher }] of fork.#morphers.entries()) morpher.copy(this.#morphers[i].morpher);
    // An app may have added attributes of its own. Copies, since disposing a geometry frees its buffers.
    const copies = new Map<object, BufferAttribute>();
    for (const [i, { attributes }] of this.geometries.entries()) {
      for (const [name, attribute] of Object.entries(attributes)) {
        if (name in this.#attributes) continue;
        copies.set(attribute, copies.get(attribute) ?? attribute.clone());
        fork.geometries[i].setAttribute(name, copies.get(attribute) as BufferAttribute);
      }
    }
    return fork;
  }

  /** An attribute that neither another model nor the model's data shares, marked as changed. */
  #writable(name: string, rest: Float32Array): BufferAttribute {
    let attribute = this.#attributes[name] as BufferAttribute;
    if (holders.get(attribute) !== 1) {
      hold(attribute, -1);
      attribute = attribute.clone();
      hold(attribute, 1);
      this.#attributes[name] = attribute;
      for (const geometry of this.geometries) geometry.setAttribute(name, attribute);
    } else if (attribute.array === rest) attribute.array = rest.slice();
    attribute.needsUpdate = true;
    return attribute;
  }
}
