import { drawOrder, HEAD_BONES } from '@scope/mmd-core';
import { checkArgument, type Diagnostic, MMDError, type ModelData } from '@scope/mmd-formats';
import type { Bone, Group, Object3D, Skeleton } from 'three';
import { type BuiltMaterials, buildMaterials } from '../builders/build-materials.ts';
import type { MaterialBuilder } from '../builders/material-builder.ts';
import { plainBuilder } from '../builders/plain-builder.ts';
import { reserveRenderOrder } from '../builders/render-order-counter.ts';
import { DrawPlan } from '../draw/draw-plan.ts';
import { cloneMaterial } from '../materials/clone-material.ts';
import type { ModelImages } from '../textures/model-images.ts';
import { MMDAccessory } from './accessory.ts';
import type { Blueprint } from './blueprint.ts';
import { Deformation } from './deformation.ts';
import type { ModelGeometry } from './model-geometry.ts';
import { ModelRoot, type RootPlayer } from './model-root.ts';
import { MMDMorphs } from './morphs.ts';
import { ownMaterials } from './own-materials.ts';
import type { MMDPart } from './part.ts';
import { attachProp, detachProp, propsOf } from './props.ts';
import { createSkeleton } from './skeleton.ts';
import { SurfaceMesh } from './surface-mesh.ts';

/** Where three.js sorts the parts, outlines still come after them. */
const SORTED_ORDER = { surface: 0, outline: 1 };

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
  /** Set for a `.x` or `.vac`: its opacity, blending, shadow and screen. */
  readonly accessory: MMDAccessory | null;
  /** What was missing or had to be repaired. */
  readonly diagnostics: Diagnostic[];

  /** @internal */
  readonly blueprint: Blueprint;
  /** @internal */
  readonly plan: DrawPlan;
  /** @internal */
  readonly deformation: Deformation;
  /** @internal Its head bone, or else its neck. */
  readonly head: Bone | undefined;
  /** @internal */
  player: RootPlayer | null = null;
  /** @internal The players that hold physics for it, which is not garbage-collected. */
  readonly simulating: Set<RootPlayer> = new Set();
  /** @internal The bones hold a player's results, here or in the original of a clone, and no pose of the app's. */
  poseIsPlayed = false;

  readonly #surfaces: readonly SurfaceMesh[];
  #role: 'character' | 'stage';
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
    this.deformation = new Deformation(this.root, this.skeleton, blueprint.skin, blueprint.restBounds);
    this.plan = new DrawPlan(blueprint, geometry);
    this.#surfaces = blueprint.meshes.map((runs, i) => new SurfaceMesh(geometry.geometries[i], runs, this));
    for (const mesh of this.#surfaces) this.root.add(mesh);
    this.root.add(this.plan.pool.shared);
    this.parts = this.#surfaces.flatMap(({ parts }) => parts);
    this.morphs = new MMDMorphs(data, this.skeleton, this.parts);
    this.diagnostics = [...data.diagnostics, ...built.images.diagnostics];
    this.head = HEAD_BONES.map((name) => this.skeleton.getBoneByName(name)).find(Boolean);
    this.#role = this.head ? 'character' : 'stage';
    this.#built = ownMaterials(built);
    this.#firstRenderOrder = firstRenderOrder;
    this.accessory = data.format === 'x' ? new MMDAccessory(this) : null;
    this.#assignMaterials();
    this.#order(built.sorted);
    this.root.updateMatrixWorld();
  }

  /** The model that an object belongs to, such as a picked mesh or a bone. */
  static of(object: Object3D | null): MMDModel | undefined {
    return object instanceof ModelRoot ? (object.model as MMDModel) : object ? MMDModel.of(object.parent) : undefined;
  }

  /** Only characters take shader packs. At first, a model with a head or neck bone is one. */
  get role(): 'character' | 'stage' {
    return this.#role;
  }

  set role(role: 'character' | 'stage') {
    checkArgument(role === 'character' || role === 'stage', 'role', "'character' or 'stage'");
    this.#role = role;
  }

  /** MMD's flat shadow on the plane y = 0 of the model's root. It needs no shadow map. @default false */
  get groundShadow(): boolean {
    return this.plan.groundShadow !== null;
  }

  set groundShadow(shown: boolean) {
    this.plan.showGroundShadow(Boolean(shown));
  }

  /** Switches all of its outlines off and on, whatever their materials say. @default true */
  get outlinesVisible(): boolean {
    return this.plan.outlinesVisible;
  }

  set outlinesVisible(visible: boolean) {
    this.plan.outlinesVisible = Boolean(visible);
  }

  /**
   * Rebuilds the materials without reading the model again. Pose, morphs, tint and draw order stay, and the old
   * materials show until the new ones are ready. Of calls that overlap, the last wins.
   */
  async setMaterialBuilder(builder: MaterialBuilder | null): Promise<void> {
    this.checkAlive();
    this.#rebuild?.abort();
    this.#rebuild = new AbortController();
    const { signal } = this.#rebuild;
    const built = await buildMaterials(
      builder ?? plainBuilder,
      this.blueprint.descriptions,
      { ...this.blueprint, role: this.role },
      signal,
    ).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) built?.images.release();
    else if (built) this.#replaceMaterials(built);
  }

  /**
   * Puts an accessory, another model or any object on a bone. Its own position, rotation and scale then count from there.
   * @param bone By default the one that a `.vac` names, or else the model's root.
   */
  attach(prop: MMDModel | Object3D, bone?: Bone | string): this {
    this.checkAlive();
    attachProp(this, prop, bone);
    return this;
  }

  /** Gives a prop back to the parent that it had before, if any. One that is not attached here is left alone. */
  detach(prop: MMDModel | Object3D): this {
    detachProp(this, prop);
    return this;
  }

  /** A model that shares this one's geometry and textures, and starts from its pose, morphs and tint. It has no props. */
  clone(): MMDModel {
    this.checkAlive();
    // A pending morph is applied first, so that every clone shares its result.
    this.#refresh();
    const built = {
      ...this.#built,
      surfaces: this.parts.map(({ material }) => cloneMaterial(material)),
      outlines: this.parts.map(({ outline }) => outline && cloneMaterial(outline)),
      images: this.#built.images.retain(),
    };
    const clone = new MMDModel(this.blueprint, this.plan.geometry.retain(), built, reserveRenderOrder(built.builder));
    // three.js copies `userData` through JSON, which fails once an app keeps the model in it.
    clone.root.copy(Object.create(this.root, { userData: { value: {} } }), false).userData = { ...this.root.userData };
    for (const part of this.parts) clone.parts[part.index].copy(part);
    for (const [i, { position, quaternion, scale }] of this.skeleton.bones.entries()) {
      const bone = clone.skeleton.bones[i];
      bone.position.copy(position);
      bone.quaternion.copy(quaternion);
      bone.scale.copy(scale);
    }
    if (this.accessory) clone.accessory?.copy(this.accessory);
    for (const [i, { visible, castShadow, receiveShadow, layers }] of this.#surfaces.entries()) {
      Object.assign(clone.#surfaces[i], { visible, castShadow, receiveShadow }).layers.mask = layers.mask;
    }
    clone.morphs.copy(this.morphs);
    clone.poseIsPlayed = this.poseIsPlayed;
    clone.role = this.role;
    clone.groundShadow = this.groundShadow;
    clone.outlinesVisible = this.outlinesVisible;
    clone.plan.update();
    return clone;
  }

  /** Takes the model out of its scene and frees it. Its props are detached. What clones and other models share goes with the last of them. */
  dispose(): void {
    if (this.#disposed) return;
    for (const player of [...this.simulating, this.player]) player?.dispose();
    this.#disposed = true;
    this.#rebuild?.abort();
    for (const prop of propsOf(this)) this.detach(prop);
    this.root.removeFromParent();
    this.plan.dispose();
    this.skeleton.dispose();
    this.#freeMaterials();
  }

  /** @internal The builder of its materials. */
  get builder(): MaterialBuilder {
    return this.#built.builder;
  }

  /** @internal The images of its materials. */
  get images(): ModelImages {
    return this.#built.images;
  }

  /** @internal Moves on to a geometry of its own, once it differs from its clones'. */
  useGeometry(geometry: ModelGeometry): void {
    if (geometry === this.plan.geometry) return;
    for (const [i, mesh] of this.#surfaces.entries()) {
      if (mesh.geometry === this.plan.geometry.geometries[i]) mesh.geometry = geometry.geometries[i];
    }
    this.plan.geometry = geometry;
  }

  /** @internal */
  moveTo(firstRenderOrder: number): void {
    this.#firstRenderOrder = firstRenderOrder;
    this.#order(false);
  }

  #replaceMaterials(built: BuiltMaterials): void {
    const outdated = this.#built.images.diagnostics;
    const kept = this.diagnostics.filter((diagnostic) => !outdated.includes(diagnostic));
    this.diagnostics.splice(0, this.diagnostics.length, ...kept, ...built.images.diagnostics);
    const own = ownMaterials(built);
    this.#freeMaterials();
    if (own.sorted !== this.#built.sorted) this.#order(own.sorted);
    this.#built = own;
    this.#assignMaterials();
    this.plan.update();
  }

  #assignMaterials(): void {
    const { surfaces, outlines, sorted } = this.#built;
    for (const part of this.parts) part.setMaterials(surfaces[part.index], outlines[part.index]);
    this.accessory?.showScreen();
    this.plan.setParts(this.#surfaces, this.parts, sorted);
  }

  #freeMaterials(): void {
    const { surfaces, outlines, images } = this.#built;
    for (const material of [...surfaces, ...outlines]) material?.dispose();
    images.release();
  }

  #order(sorted: boolean): void {
    for (const [i, mesh] of this.#surfaces.entries()) {
      mesh.place(sorted ? SORTED_ORDER : drawOrder(this.#firstRenderOrder, i, this.parts.length));
    }
  }

  #refresh(): void {
    const { deformation, morphs, plan } = this;
    deformation.version++;
    deformation.isCulledWhole = this.role === 'character' && !this.#built.sorted;
    if (!morphs.verticesAreStale || this.#disposed) return;
    morphs.verticesAreStale = false;
    this.useGeometry(plan.geometry.morph(morphs.effective));
    deformation.setMorphs(this.data.morphs, morphs.effective);
  }

  /** @internal */
  checkAlive(): void {
    if (this.#disposed) throw new MMDError('disposed', `"${this.data.name}" has been disposed. Load it again.`);
  }
}
