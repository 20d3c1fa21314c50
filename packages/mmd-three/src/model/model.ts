import { type Diagnostic, MMDError, type ModelData } from '@scope/mmd-formats';
import type { Group, Object3D, Skeleton } from 'three';
import { type BuiltMaterials, buildMaterials } from '../builders/build-materials.ts';
import type { MaterialBuilder } from '../builders/material-builder.ts';
import { plainBuilder } from '../builders/plain-builder.ts';
import { reserveRenderOrder } from '../builders/render-order-counter.ts';
import { cloneMaterial } from '../materials/clone-material.ts';
import type { Blueprint } from './blueprint.ts';
import type { ModelGeometry } from './model-geometry.ts';
import { ModelMeshes } from './model-meshes.ts';
import { ModelRoot, type RootPlayer } from './model-root.ts';
import { MMDMorphs } from './morphs.ts';
import type { MMDPart } from './part.ts';
import { Pose } from './pose.ts';
import { createSkeleton } from './skeleton.ts';

export const HEAD_BONES: readonly string[] = ['頭', '首'];

const models = /* @__PURE__ */ new WeakMap<Object3D, MMDModel>();

/** A loaded model. Add its `root` to a scene. */
export class MMDModel {
  readonly root: Group;
  /** The file's contents, in MMD's space. Clones share it. */
  readonly data: ModelData;
  /** Its bones keep their MMD names and file order. */
  readonly skeleton: Skeleton;
  /** One for each material, in file order. */
  readonly parts: readonly MMDPart[];
  readonly morphs: MMDMorphs;
  /** What was missing or had to be repaired. */
  readonly diagnostics: Diagnostic[];
  /** Only characters take shader packs. At first, a model with a head or neck bone is one. */
  role: 'character' | 'stage';

  /** @internal */
  readonly blueprint: Blueprint;
  /** @internal */
  readonly meshes: ModelMeshes;
  /** @internal */
  readonly pose: Pose;
  /** @internal */
  player: RootPlayer | null = null;
  /** @internal The players that hold physics for it, which is not garbage-collected. */
  readonly simulating: Set<RootPlayer> = new Set();
  /** @internal The bones hold a player's results, here or in the original of a clone, and no pose of the app's. */
  poseIsPlayed = false;

  #geometry: ModelGeometry;
  #built: BuiltMaterials;
  #firstRenderOrder: number;
  #rebuild: AbortController | null = null;
  #disposed = false;

  /** @internal */
  static assemble(
    blueprint: Blueprint,
    geometry: ModelGeometry,
    built: BuiltMaterials,
    firstRenderOrder: number,
  ): MMDModel {
    return new MMDModel(blueprint, geometry, built, firstRenderOrder);
  }

  /** A model comes from `MMDLoader`, or from `clone`. */
  private constructor(blueprint: Blueprint, geometry: ModelGeometry, built: BuiltMaterials, firstRenderOrder: number) {
    const { data } = blueprint;
    this.blueprint = blueprint;
    this.data = data;
    this.root = new ModelRoot(this, () => this.#refresh());
    this.root.name = data.name;
    // The bones come before the meshes among the root's children, so that `Box3` updates them first.
    this.skeleton = createSkeleton(data.bones, this.root);
    this.pose = new Pose(this.root, this.skeleton, blueprint.skin, blueprint.restBounds);
    this.meshes = new ModelMeshes(blueprint, geometry, this.root, this.skeleton, this.pose);
    this.parts = this.meshes.parts;
    this.morphs = new MMDMorphs(data, this.skeleton, this.parts);
    this.diagnostics = [...data.diagnostics, ...built.images.diagnostics];
    this.role = data.bones.some(({ name }) => HEAD_BONES.includes(name)) ? 'character' : 'stage';
    this.#geometry = geometry;
    this.#built = built;
    this.#firstRenderOrder = firstRenderOrder;
    this.meshes.dress(built);
    this.#order();
    models.set(this.root, this);
    this.root.updateMatrixWorld();
  }

  /** The model that an object belongs to, such as a picked mesh or a bone. */
  static of(object: Object3D | null): MMDModel | undefined {
    return object ? (models.get(object) ?? MMDModel.of(object.parent)) : undefined;
  }

  /** MMD's flat shadow on the plane y = 0 of the model's root. It needs no shadow map. @default false */
  get groundShadow(): boolean {
    return this.meshes.groundShadow !== null;
  }

  set groundShadow(shown: boolean) {
    this.meshes.showGroundShadow(shown);
  }

  /**
   * Rebuilds the materials without reading the model again. Pose, morphs, tint and draw order stay, and the old
   * materials show until the new ones are ready. Of calls that overlap, the last wins.
   */
  async setMaterialBuilder(builder: MaterialBuilder | null): Promise<void> {
    this.#checkAlive();
    this.#rebuild?.abort();
    this.#rebuild = new AbortController();
    const { signal } = this.#rebuild;
    const built = await buildMaterials(
      builder ?? plainBuilder,
      this.blueprint.descriptions,
      this.blueprint,
      signal,
    ).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) built?.images.release();
    else if (built) this.#wear(built);
  }

  /** A model that shares this one's geometry and textures, and starts from its pose, morphs and tint. */
  clone(): MMDModel {
    this.#checkAlive();
    // A pending morph is applied first, so that every clone shares its result.
    this.#refresh();
    const built = {
      ...this.#built,
      surfaces: this.parts.map(({ material }) => cloneMaterial(material)),
      outlines: this.parts.map(({ outline }) => outline && cloneMaterial(outline)),
      images: this.#built.images.retain(),
    };
    const clone = new MMDModel(this.blueprint, this.#geometry.retain(), built, reserveRenderOrder(built.builder));
    // three.js copies `userData` through JSON, which fails once an app keeps the model in it.
    const { userData } = this.root;
    clone.root.copy(Object.assign(this.root, { userData: {} }), false).userData = { ...userData };
    this.root.userData = userData;
    for (const { index, visible } of this.parts) if (!visible) clone.parts[index].visible = false;
    for (const [i, { position, quaternion, scale }] of this.skeleton.bones.entries()) {
      const bone = clone.skeleton.bones[i];
      bone.position.copy(position);
      bone.quaternion.copy(quaternion);
      bone.scale.copy(scale);
    }
    for (const [i, { visible, castShadow, receiveShadow, layers }] of this.meshes.surfaces.entries()) {
      Object.assign(clone.meshes.surfaces[i], { visible, castShadow, receiveShadow }).layers.mask = layers.mask;
    }
    clone.morphs.copy(this.morphs);
    clone.poseIsPlayed = this.poseIsPlayed;
    clone.role = this.role;
    clone.groundShadow = this.groundShadow;
    return clone;
  }

  /** Takes the model out of its scene and frees it. What clones and other models share goes with the last of them. */
  dispose(): void {
    if (this.#disposed) return;
    for (const player of [...this.simulating, this.player]) player?.dispose();
    this.#disposed = true;
    this.#rebuild?.abort();
    this.root.removeFromParent();
    this.meshes.dispose();
    this.skeleton.dispose();
    this.#geometry.release();
    this.#built.images.release();
  }

  /** @internal The builder of the materials that it wears. */
  get builder(): MaterialBuilder {
    return this.#built.builder;
  }

  /** @internal */
  moveTo(firstRenderOrder: number): void {
    this.#firstRenderOrder = firstRenderOrder;
    this.meshes.order(firstRenderOrder);
  }

  #wear(built: BuiltMaterials): void {
    this.meshes.dress(built);
    const outdated = this.#built.images.diagnostics;
    const kept = this.diagnostics.filter((diagnostic) => !outdated.includes(diagnostic));
    this.diagnostics.splice(0, this.diagnostics.length, ...kept, ...built.images.diagnostics);
    this.#built.images.release();
    this.#built = built;
    this.#order();
  }

  #order(): void {
    this.meshes.order(this.#built.sorted ? null : this.#firstRenderOrder);
  }

  #refresh(): void {
    this.pose.version++;
    if (!this.morphs.verticesAreStale || this.#disposed) return;
    this.morphs.verticesAreStale = false;
    this.#geometry = this.#geometry.morph(this.morphs.effective);
    const { surfaces } = this.meshes;
    for (let i = 0; i < surfaces.length; i++) surfaces[i].geometry = this.#geometry.geometries[i];
    this.pose.setMorphs(this.data.morphs, this.morphs.effective);
  }

  #checkAlive(): void {
    if (this.#disposed) throw new MMDError('disposed', `"${this.data.name}" has been disposed. Load it again.`);
  }
}
