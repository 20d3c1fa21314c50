import { drawOrder } from '@scope/mmd-core';
import { FrontSide, type Material, type Object3D, type Skeleton } from 'three';
import type { BuiltMaterials } from '../builders/build-materials.ts';
import { cloneMaterial } from '../materials/clone-material.ts';
import type { Blueprint } from './blueprint.ts';
import type { ModelGeometry } from './model-geometry.ts';
import { MMDPart } from './part.ts';
import { PassMesh } from './pass-mesh.ts';
import type { Pose } from './pose.ts';
import { SurfaceMesh } from './surface-mesh.ts';

/** After every model, so that the shadow also falls on a stage that was loaded later. */
const GROUND_SHADOW_ORDER = 2 ** 40;

/** Where three.js sorts the parts, outlines still come after them. */
const SORTED = { surface: 0, outline: 1 };

const worn = /* @__PURE__ */ new WeakSet<Material>();

/**
 * Under `AlphaEvaluation` a blended part writes no depth, so its whole outline would show through it as a filled shape.
 * This writes the part's depth once all blending is done, and leaves the outline only its rim.
 */
function createShield(outline: Material): Material {
  return Object.assign(cloneMaterial(outline), { size: 0, side: FrontSide, colorWrite: false, transparent: true });
}

/**
 * Each part needs a material of its own to morph and tint. And three.js draws the groups of one mesh in the order in
 * which their materials were made. A material that breaks either rule is swapped for a clone.
 */
function ownMaterials<M extends Material | null>(materials: readonly M[], inOrder: boolean): M[] {
  let lastId = -1;
  return materials.map((material) => {
    if (!material) return material;
    const idOf = (candidate: Material): number => (candidate as Material & { id: number }).id;
    const own = worn.has(material) || (inOrder && idOf(material) < lastId) ? cloneMaterial(material) : material;
    worn.add(own);
    lastId = idOf(own);
    return own;
  });
}

/** An outline with no width would still show on the back of an open surface. */
export function leavesMark(outline: Material & { size?: number }): boolean {
  return outline.opacity > 0 && (outline.size ?? 1) > 0;
}

/** The objects that draw a model: its surfaces, and the outlines and ground shadows that hang under them. */
export class ModelMeshes {
  readonly surfaces: readonly SurfaceMesh[];
  readonly parts: readonly MMDPart[];

  readonly #blueprint: Blueprint;
  readonly #shadowMaterials: Material[];
  #built: Material[] = [];
  #shields: PassMesh[] = [];
  #outlines: PassMesh[] = [];
  #groundShadow: { material: Material; meshes: PassMesh[] } | null = null;

  constructor(blueprint: Blueprint, { geometries }: ModelGeometry, root: Object3D, skeleton: Skeleton, pose: Pose) {
    this.#blueprint = blueprint;
    this.surfaces = blueprint.meshes.map((runs, index) => {
      const mesh = new SurfaceMesh(geometries[index], [], skeleton, pose, runs);
      const isSingle = blueprint.layout === 'single';
      mesh.name = isSingle ? blueprint.data.name : runs[0].name;
      mesh.castShadow = runs.some(({ castsShadow }) => castsShadow);
      mesh.receiveShadow = runs.some(({ receivesShadow }) => receivesShadow);
      root.add(mesh);
      return mesh;
    });
    this.parts = this.surfaces.flatMap((mesh) =>
      mesh.runs.map((description) => new MMDPart(description, mesh, blueprint)),
    );
    this.#shadowMaterials = blueprint.backend.prepareShadows(this.surfaces, blueprint);
  }

  /** Puts materials on the parts, and disposes the ones before. */
  dress(built: BuiltMaterials): void {
    const inOrder = this.#blueprint.layout === 'single';
    const surfaces = ownMaterials(built.surfaces, inOrder);
    const outlines = ownMaterials(built.outlines, inOrder);
    for (const part of this.parts) part.dress(surfaces[part.index], outlines[part.index]);
    const shields = built.sorted ? outlines.map((outline) => outline && createShield(outline)) : [];
    for (const material of this.#built) material.dispose();
    this.#built = [...surfaces, ...outlines, ...shields].filter((material) => material !== null);

    for (const mesh of [...this.#shields, ...this.#outlines]) mesh.removeFromParent();
    this.#shields = this.#addPass(
      'outline shield',
      ({ index }) => !!shields[index],
      ({ index, material, outline }) => {
        const shield = shields[index];
        if (!shield || !outline) return null;
        outline.transparent = !material.depthWrite;
        return outline.transparent && leavesMark(outline) ? shield : null;
      },
    );
    this.#outlines = this.#addPass(
      'outline',
      ({ outline }) => outline !== null,
      ({ outline }) => (outline && leavesMark(outline) ? outline : null),
    );
  }

  /** @param start The first part's render order, or `null` to leave the order to three.js. */
  order(start: number | null): void {
    for (const mesh of this.surfaces) {
      this.place(mesh, start === null ? SORTED : drawOrder(start, mesh.runs[0].index, this.parts.length));
    }
  }

  place(mesh: SurfaceMesh, { surface, outline }: ReturnType<typeof drawOrder>): void {
    mesh.renderOrder = surface;
    for (const child of mesh.children) {
      if (this.#outlines.includes(child as PassMesh)) child.renderOrder = outline;
      if (this.#shields.includes(child as PassMesh)) child.renderOrder = (surface + outline) / 2;
    }
  }

  get groundShadow(): Material | null {
    return this.#groundShadow?.material ?? null;
  }

  showGroundShadow(shown: boolean): void {
    if (shown === (this.#groundShadow !== null)) return;
    for (const mesh of this.#groundShadow?.meshes ?? []) mesh.removeFromParent();
    this.#groundShadow?.material.dispose();
    this.#groundShadow = null;
    if (!shown) return;

    const { backend } = this.#blueprint;
    const material = backend.createGroundShadowMaterial();
    backend.extendMaterial(material, this.#blueprint);
    const casts = (part: MMDPart): boolean => part.description.castsGroundShadow;
    const meshes = this.#addPass('ground shadow', casts, (part) => (casts(part) ? material : null));
    for (const mesh of meshes) Object.assign(mesh, { renderOrder: GROUND_SHADOW_ORDER, frustumCulled: false });
    this.#groundShadow = { material, meshes };
  }

  dispose(): void {
    this.showGroundShadow(false);
    for (const material of [...this.#built, ...this.#shadowMaterials]) material.dispose();
  }

  #addPass(
    name: string,
    takesPart: (part: MMDPart) => boolean,
    materialOf: (part: MMDPart) => Material | null,
  ): PassMesh[] {
    return this.surfaces
      .filter(({ runs }) => runs.some(({ index }) => takesPart(this.parts[index])))
      .map((surface) => new PassMesh(`${surface.name} ${name}`, surface, (index) => materialOf(this.parts[index])));
  }
}
