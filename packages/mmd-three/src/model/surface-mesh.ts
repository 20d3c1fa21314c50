import type { MaterialDescription } from '@scope/mmd-core';
import type { BufferGeometry, Frustum, Intersection, Raycaster, Skeleton } from 'three';
import type { DrawPlan } from '../draw/draw-plan.ts';
import { castsShadow } from '../draw/part-flags.ts';
import { isShadowFrustum } from '../draw/shadow-frustum.ts';
import { skipInRenderers } from '../draw/skip-in-renderers.ts';
import type { Blueprint } from './blueprint.ts';
import type { Deformation } from './deformation.ts';
import type { MMDModel } from './model.ts';
import type { ModelRoot } from './model-root.ts';
import { MMDPart } from './part.ts';
import { PosedMesh } from './posed-mesh.ts';

interface MeshOwner extends Pick<MMDModel, 'head' | 'role'> {
  blueprint: Blueprint;
  skeleton: Skeleton;
  deformation: Deformation;
  plan: DrawPlan;
}

/** The mesh of one part, or of all of them in the layout `'single'`. Its properties are the app's to set. */
export class SurfaceMesh extends PosedMesh {
  /** @internal */
  declare runs: readonly MaterialDescription[];
  /** @internal */
  readonly parts: readonly MMDPart[];
  /** @internal */
  readonly plan: DrawPlan;
  /** @internal The render order of its first part's outline. */
  outlineOrder = 0;

  #stopSkipping: (() => void) | null = null;

  constructor(geometry: BufferGeometry, runs: readonly MaterialDescription[], owner: MeshOwner) {
    const { blueprint, skeleton, deformation, plan } = owner;
    super(geometry, [], skeleton, deformation, runs);
    this.plan = plan;
    this.parts = runs.map((description) => new MMDPart(description, this, owner));
    this.name = blueprint.layout === 'single' ? blueprint.data.name : runs[0].name;
    this.castShadow = runs.some(({ castsShadow }) => castsShadow);
    this.receiveShadow = runs.some(({ receivesShadow }) => receivesShadow);
    Object.assign(this, plan.shadowCasting.materials);
  }

  /** @internal Passes draw its parts in its place. */
  get isReplaced(): boolean {
    return this.#stopSkipping !== null;
  }

  /** @internal */
  set isReplaced(isReplaced: boolean) {
    if (isReplaced === this.isReplaced) return;
    this.#stopSkipping?.();
    this.#stopSkipping = isReplaced ? skipInRenderers(this) : null;
  }

  /** @internal */
  get castingParts(): MMDPart[] {
    return this.parts.filter((part) => castsShadow(part) && part.material.visible);
  }

  /** @internal */
  place({ surface, outline }: { surface: number; outline: number }): void {
    this.renderOrder = surface;
    this.outlineOrder = outline;
  }

  /** It stays out of a shadow map, since the plan's shadow passes draw many parts at once. */
  override intersectsFrustum(frustum: Frustum): boolean {
    if (!isShadowFrustum(frustum, this)) return super.intersectsFrustum(frustum);
    this.plan.startCastingShadows();
    return false;
  }

  override raycast(raycaster: Raycaster, intersections: Intersection[]): void {
    (this.parent as Partial<ModelRoot> | null)?.refresh?.();
    this.forgetBounds();
    if (!this.boundingBox) this.computeBoundingBox();
    const hits: Intersection[] = [];
    super.raycast(raycaster, hits);
    // Parts of alpha 0 are spare costumes and expressions: nobody means to pick one.
    for (const hit of hits) if (this.parts[hit.face?.materialIndex ?? 0].material.visible) intersections.push(hit);
  }
}
