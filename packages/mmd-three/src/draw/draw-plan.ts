import { ACCESSORY_SHADING } from '@scope/mmd-core';
import { FrontSide, type Material } from 'three';
import type { ShadowCasting } from '../backend.ts';
import { leavesMark, type OutlineMaterial } from '../materials/outline-properties.ts';
import type { Blueprint } from '../model/blueprint.ts';
import type { ModelGeometry } from '../model/model-geometry.ts';
import type { MMDPart } from '../model/part.ts';
import type { SurfaceMesh } from '../model/surface-mesh.ts';
import { decidesOwnCulling } from '../three-releases.ts';
import { batch, castsPlainly, outlinesJoin, seenAlike, shadowsJoin } from './batches.ts';
import type { MaterialState } from './material-view.ts';
import { castsShadow, isEmpty, needsOwnPass, outlineOrder, receivesShadow, surfaceOrder } from './part-flags.ts';
import type { PartPassMesh } from './part-pass-mesh.ts';
import { isHidden, needsView, type PassKind, rulesFor } from './pass.ts';
import { PassPool } from './pass-pool.ts';

/** After every model, so that the shadow also falls on a stage that was loaded later. */
const GROUND_SHADOW_ORDER = 2 ** 40;

/** Writes a part's own depth with its outline's material. */
const DEPTH_ONLY: MaterialState = { size: 0, side: FrontSide, colorWrite: false, transparent: true };

/** A material that needs to know its part, as a shader pack's does. */
type PartMaterial = Material & { followPart?(part: MMDPart): void };

const isShown = (part: MMDPart): boolean => part.mesh.visible && part.material.visible && !isEmpty(part);

/** A plane that cuts a surface must cut its other passes too, or the cut would be filled with the outline's colour. */
function clippedLike({ clippingPlanes, clipIntersection }: Material, state?: MaterialState): MaterialState | undefined {
  return clippingPlanes?.length ? { ...state, clippingPlanes, clipIntersection } : state;
}

/**
 * Works out, from the state of a model's parts, what is drawn in a frame. A part's mesh draws its own surface where
 * three.js can do that as it is. All else is a pass, and one pass serves every part that nothing sets apart.
 */
export class DrawPlan {
  geometry: ModelGeometry;
  readonly shadowCasting: ShadowCasting;
  groundShadow: Material | null = null;
  outlinesVisible = true;
  /** What a frame draws beside the parts' own meshes and the stencil helpers' passes, in that frame's order. */
  passes: PartPassMesh[] = [];
  readonly pool: PassPool = new PassPool();

  readonly #blueprint: Blueprint;
  #surfaces: readonly SurfaceMesh[] = [];
  #parts: readonly MMDPart[] = [];
  #isSorted = false;
  #castsShadows = false;

  constructor(blueprint: Blueprint, geometry: ModelGeometry) {
    this.#blueprint = blueprint;
    this.geometry = geometry;
    this.shadowCasting = blueprint.backend.createShadowCasting(blueprint, this.pool.shared);
  }

  /** @param isSorted The parts' materials are set up for three's own sort, not for MMD's order. */
  setParts(surfaces: readonly SurfaceMesh[], parts: readonly MMDPart[], isSorted: boolean): void {
    this.#surfaces = surfaces;
    this.#parts = parts;
    this.#isSorted = isSorted;
  }

  showGroundShadow(shown: boolean): void {
    if (shown === (this.groundShadow !== null)) return;
    const { backend } = this.#blueprint;
    this.groundShadow?.dispose();
    this.groundShadow = shown ? backend.extendMaterial(backend.createGroundShadowMaterial(), this.#blueprint) : null;
    if (this.groundShadow && this.#blueprint.data.format === 'x')
      this.groundShadow.opacity = ACCESSORY_SHADING.groundShadowAlpha;
    this.update();
  }

  /** A renderer has begun a shadow map. Until then, shadow passes cost neither time nor memory. */
  startCastingShadows(): void {
    if (this.#castsShadows) return;
    this.#castsShadows = true;
    // The frame is under way, so its other passes stay as they are.
    const others = this.passes.splice(0);
    this.#planShadows(this.#shownParts());
    this.passes.push(...others);
  }

  update(): void {
    for (const part of this.#parts) {
      (part.material as PartMaterial).followPart?.(part);
      (part.outline as PartMaterial | null)?.followPart?.(part);
    }
    for (const mesh of this.#surfaces) this.#chooseWhoDraws(mesh);
    const shown = this.#shownParts();
    this.passes = [];
    this.pool.refill(() => {
      if (this.#castsShadows) this.#planShadows(shown);
      this.#planSurfaces(shown);
      this.#planOutlines();
      if (this.groundShadow) this.#planGroundShadow(shown, this.groundShadow);
    });
  }

  dispose(): void {
    this.setParts([], [], false);
    this.showGroundShadow(false);
    this.pool.dispose();
    this.shadowCasting.dispose?.();
    this.geometry.release();
  }

  #shownParts(): MMDPart[] {
    return this.#parts.filter(isShown);
  }

  /** A mesh that cannot stay out of shadow maps casts for itself, where the renderer lets it cast as MMD does. */
  #castsForItself({ mesh }: MMDPart): boolean {
    return !decidesOwnCulling(mesh) && this.shadowCasting.materials !== undefined;
  }

  #chooseWhoDraws(mesh: SurfaceMesh): void {
    const castsForItself = this.#castsForItself(mesh.parts[0]);
    const castsWrongly = mesh.castShadow && !castsForItself && !decidesOwnCulling(mesh);
    mesh.isReplaced = castsWrongly || mesh.parts.some((part) => needsOwnPass(part, castsForItself));
    // `WebGPURenderer` does not tell a replaced mesh of a shadow map.
    this.#castsShadows ||= mesh.isReplaced && mesh.castShadow && !this.shadowCasting.materials;
  }

  #add(kind: PassKind, parts: readonly MMDPart[], renderOrder: number): PartPassMesh {
    const mesh = this.pool.take(kind, parts, renderOrder);
    mesh.visible = true;
    this.passes.push(mesh);
    return mesh;
  }

  #planShadows(shown: readonly MMDPart[]): void {
    const casting = this.shadowCasting;
    const casters = shown.filter((part) => castsShadow(part) && !this.#castsForItself(part));
    const plain = new Set(casters.filter((part) => castsPlainly(part, casting)));
    const batches = batch([...plain], ([first], part) => shadowsJoin(first, part, casting));
    for (const part of casters) if (!plain.has(part)) batches.push([part]);
    for (const parts of batches) {
      const mesh = this.#add('shadow', parts, 0);
      mesh.castShadow = mesh.frustumCulled = true;
      casting.setUpPass(mesh.pass, parts[0].material, plain.has(parts[0]));
    }
  }

  #planSurfaces(shown: readonly MMDPart[]): void {
    for (const part of shown) {
      if (!(part.mesh as SurfaceMesh).isReplaced || isHidden(part.state.rules, 'surface')) continue;
      const mesh = this.#add('surface', [part], surfaceOrder(part));
      mesh.material = mesh.pass.materialFor(part.material);
      mesh.receiveShadow = receivesShadow(part);
      mesh.castShadow = castsShadow(part) && this.#castsForItself(part);
      mesh.customDepthMaterial = part.mesh.customDepthMaterial;
      mesh.customDistanceMaterial = part.mesh.customDistanceMaterial;
    }
  }

  /** Each outline has a mesh under its part, drawn or not, where an app that walks the model finds its material. */
  #outlineMeshOf(part: MMDPart): PartPassMesh {
    const mesh = this.pool.take('outline', [part], outlineOrder(part), 'own outline');
    mesh.material = part.outline as Material;
    mesh.layers.disableAll();
    return mesh;
  }

  #planOutlines(): void {
    const slots = this.#blueprint.outlineSlots.ofPart;
    const ownMeshes: PartPassMesh[] = [];
    const outlined = this.#parts.filter((part) => {
      if (!part.outline) return false;
      const mesh = this.#outlineMeshOf(part);
      ownMeshes[part.index] = mesh;
      mesh.leavesMark = this.outlinesVisible && part.material.visible && leavesMark(part.outline);
      return mesh.leavesMark && mesh.visible && isShown(part) && !isHidden(part.state.rules, 'outline');
    });
    // Under three's sort a blended part writes no depth, so its whole outline would show through it as a filled shape.
    // Its depth is written once all blending is done, which leaves the outline only its rim.
    const isLate = (part: MMDPart): boolean => this.#isSorted && !part.material.depthWrite;
    const join = (parts: readonly MMDPart[], part: MMDPart): boolean =>
      !isLate(part) && !isLate(parts[0]) && outlinesJoin(parts, part, slots);

    for (const parts of batch(outlined, join, true)) {
      const [first] = parts;
      const outline = first.outline as Material;
      const state = clippedLike(first.material, isLate(first) ? { transparent: true } : undefined);
      if (!state && parts.length === 1 && !needsView(outline, rulesFor(first.state.rules, 'outline'))) {
        ownMeshes[first.index].layers.mask = first.mesh.layers.mask;
        this.passes.push(ownMeshes[first.index]);
        continue;
      }
      if (isLate(first)) {
        const depth = this.#add('outline depth', parts, (first.mesh.renderOrder + outlineOrder(first)) / 2);
        depth.material = depth.pass.materialFor(outline, clippedLike(first.material, DEPTH_ONLY));
      }
      const mesh = this.#add('outline', parts, outlineOrder(first));
      mesh.material = mesh.pass.materialFor(outline, state ?? {});
      const entry = (part: MMDPart) => ({ slot: slots[part.index], outline: part.outline as OutlineMaterial });
      mesh.outlines = parts.length > 1 ? parts.map(entry) : undefined;
    }
  }

  #planGroundShadow(shown: readonly MMDPart[], material: Material): void {
    const casters = shown.filter(
      (it) =>
        it.description.castsGroundShadow &&
        it.state.hasShadow &&
        !it.state.isAdditive &&
        !isHidden(it.state.rules, 'ground shadow'),
    );
    for (const parts of batch(casters, ([first], part) => seenAlike(first, part, 'ground shadow'))) {
      const mesh = this.#add('ground shadow', parts, GROUND_SHADOW_ORDER);
      mesh.material = mesh.pass.materialFor(material, clippedLike(parts[0].material));
      mesh.frustumCulled = false;
    }
  }
}
