import { mirrorVectors } from '@scope/mmd-core';
import type { ModelData } from '@scope/mmd-formats';
import { VertexMorpher } from '@scope/mmd-motion';
import { BufferAttribute, BufferGeometry } from 'three';
import { type Attributes, linearColors } from './attributes.ts';

/** A run of the index that one material draws. */
export interface IndexRun {
  indexStart: number;
  indexCount: number;
}

/** What the geometries of a model and its clones have in common. */
interface SharedBuffers {
  /** How many geometries and sets of geometries hold each attribute. */
  holders: Map<object, number>;
  /** Indices that join runs which do not lie side by side. */
  joined: Map<string, BufferAttribute>;
}

/** A geometry of some of a model's runs, for as long as a pass draws it. */
export interface GeometryLease {
  readonly owner: ModelGeometry;
  readonly key: string;
  readonly geometry: BufferGeometry;
  users: number;
}

/** Unused leases are kept, since a morph or a selection effect may switch between a few in every frame. */
const MAX_IDLE_LEASES = 8;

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
  readonly #shared: SharedBuffers;
  readonly #leases = new Map<string, GeometryLease>();
  readonly #idle = new Set<GeometryLease>();
  #users = 1;

  /** @param runs For each mesh, what it draws. */
  constructor(
    data: ModelData,
    runs: readonly (readonly IndexRun[])[],
    index: BufferAttribute,
    attributes: Attributes,
    grouped: boolean,
    shared: SharedBuffers = { holders: new Map(), joined: new Map() },
  ) {
    this.#shared = shared;
    this.#data = data;
    this.#runs = runs;
    this.#index = index;
    this.#attributes = { ...attributes };
    for (const attribute of [index, ...Object.values(attributes)]) this.#hold(attribute, 1);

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

  /** Turns the image over on some runs, or back. Returns the geometry that has them so, as `morph` does. */
  flipV(runs: readonly IndexRun[], isFlipped: boolean): ModelGeometry {
    if (this.#users > 1) return this.#fork().flipV(runs, isFlipped);
    const { indices, vertices } = this.#data;
    const { array } = this.#writable('uv', vertices.uvs);
    for (const { indexStart, indexCount } of runs) {
      for (const vertex of indices.subarray(indexStart, indexStart + indexCount)) {
        array[vertex * 2 + 1] = isFlipped ? 1 - vertices.uvs[vertex * 2 + 1] : vertices.uvs[vertex * 2 + 1];
      }
    }
    return this;
  }

  /** One geometry for several runs, in their order, until it is given back. */
  lease(runs: readonly IndexRun[]): GeometryLease {
    const key = runs.map(({ indexStart, indexCount }) => `${indexStart}+${indexCount}`).join();
    const lease = this.#leases.get(key) ?? { owner: this, key, geometry: this.#join(runs, key), users: 0 };
    lease.users++;
    this.#leases.set(key, lease);
    this.#idle.delete(lease);
    return lease;
  }

  giveBack(lease: GeometryLease): void {
    if (--lease.users > 0 || this.#users === 0 || this.#idle.add(lease).size <= MAX_IDLE_LEASES) return;
    const [oldest] = this.#idle;
    this.#idle.delete(oldest);
    oldest.geometry.attributes = {};
    this.#endLease(oldest);
  }

  release(): void {
    if (--this.#users > 0) return;
    // Disposing a geometry frees all its buffers, so those that others still hold are taken off it first.
    const kept = Object.keys(this.#attributes).filter((name) => this.#hold(this.#attributes[name], -1) > 0);
    for (const geometry of this.geometries) for (const name of kept) geometry.deleteAttribute(name);
    this.#hold(this.#index, -1);
    for (const lease of this.#leases.values()) this.#endLease(lease);
    const keepsIndex = this.#shared.holders.has(this.#index);
    for (const geometry of this.geometries) (keepsIndex ? geometry.setIndex(null) : geometry).dispose();
  }

  #hold(attribute: object, change: 1 | -1): number {
    const { holders } = this.#shared;
    const count = (holders.get(attribute) ?? 0) + change;
    if (count > 0) holders.set(attribute, count);
    else holders.delete(attribute);
    return count;
  }

  #join(runs: readonly IndexRun[], key: string): BufferGeometry {
    const count = runs.reduce((sum, { indexCount }) => sum + indexCount, 0);
    const [{ indexStart: start }, last] = [runs[0], runs[runs.length - 1]];
    const areSideBySide = last.indexStart + last.indexCount - start === count;
    let index = areSideBySide ? this.#index : this.#shared.joined.get(key);
    if (!index) {
      const all = this.#index.array;
      index = new BufferAttribute(all.slice(0, count), 1);
      let at = 0;
      for (const { indexStart, indexCount } of runs) {
        index.set(all.subarray(indexStart, indexStart + indexCount), at);
        at += indexCount;
      }
      this.#shared.joined.set(key, index);
    }
    this.#hold(index, 1);
    const geometry = new BufferGeometry().setIndex(index);
    geometry.setDrawRange(areSideBySide ? start : 0, count);
    // The very same object, so that it follows when a morph replaces an attribute.
    geometry.attributes = this.geometries[0].attributes;
    return geometry;
  }

  #endLease({ key, geometry }: GeometryLease): void {
    this.#leases.delete(key);
    if (this.#hold(geometry.index as BufferAttribute, -1) > 0) geometry.setIndex(null);
    else this.#shared.joined.delete(key);
    geometry.dispose();
  }

  #fork(): ModelGeometry {
    this.#users--;
    const grouped = this.geometries[0]?.groups.length > 0;
    const fork = new ModelGeometry(this.#data, this.#runs, this.#index, this.#attributes, grouped, this.#shared);
    for (const [i, { morpher }] of fork.#morphers.entries()) morpher.copy(this.#morphers[i].morpher);
    // What an app has set comes along, and so do its own attributes. Copies, since disposing a geometry frees its buffers.
    const copies = new Map<object, BufferAttribute>();
    for (const [i, { attributes, drawRange, name, userData }] of this.geometries.entries()) {
      Object.assign(fork.geometries[i], { name, userData, drawRange: { ...drawRange } });
      for (const [key, attribute] of Object.entries(attributes)) {
        if (attribute === this.#attributes[key]) continue;
        copies.set(attribute, copies.get(attribute) ?? attribute.clone());
        fork.geometries[i].setAttribute(key, copies.get(attribute) as BufferAttribute);
      }
    }
    return fork;
  }

  /** An attribute that neither another model nor the model's data shares, marked as changed. */
  #writable(name: string, rest: Float32Array): BufferAttribute {
    let attribute = this.#attributes[name] as BufferAttribute;
    if (this.#shared.holders.get(attribute) !== 1) {
      this.#hold(attribute, -1);
      attribute = attribute.clone();
      this.#hold(attribute, 1);
      this.#attributes[name] = attribute;
      for (const geometry of this.geometries) geometry.setAttribute(name, attribute);
    } else if (attribute.array === rest) attribute.array = rest.slice();
    attribute.needsUpdate = true;
    return attribute;
  }
}
