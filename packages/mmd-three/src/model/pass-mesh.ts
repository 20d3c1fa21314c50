import type { Material } from 'three';
import { nothing } from '../materials/nothing.ts';
import { PosedMesh } from './posed-mesh.ts';
import type { SurfaceMesh } from './surface-mesh.ts';

/** Draws a surface's triangles once more, as its outline or its ground shadow. It follows the surface as its child. */
export class PassMesh extends PosedMesh {
  readonly #surface: SurfaceMesh;
  readonly #materialOf: (part: number) => Material | null;

  /** @param materialOf The material for a part of the model, asked for each frame. `null` leaves that part out. */
  constructor(name: string, surface: SurfaceMesh, materialOf: (part: number) => Material | null) {
    super(surface.geometry, nothing(), surface.skeleton, surface.modelPose, surface.runs);
    this.name = name;
    this.layers = surface.layers;
    this.matrixWorld = surface.matrixWorld;
    this.bindMatrixInverse = surface.bindMatrixInverse;
    this.#surface = surface;
    this.#materialOf = materialOf;
    this.#follow();
    surface.add(this);
  }

  /** It shares the surface's matrices, which are up to date by now. */
  override updateMatrixWorld(force?: boolean): void {
    this.#follow();
    this.forgetBounds();
    for (const child of this.children) child.updateMatrixWorld(force);
  }

  override computeBoundingSphere(): void {
    if (!this.#surface.boundingSphere) this.#surface.computeBoundingSphere();
    this.boundingSphere = this.#surface.boundingSphere;
  }

  override raycast(): void {}

  #follow(): void {
    const { geometry, runs } = this.#surface;
    this.geometry = geometry;
    // Apps switch these on for every mesh that they find.
    this.castShadow = false;
    this.receiveShadow = false;
    if (geometry.groups.length === 0) {
      this.material = this.#materialAt(0);
      return;
    }
    if (!Array.isArray(this.material)) this.material = [];
    for (let slot = 0; slot < runs.length; slot++) this.material[slot] = this.#materialAt(slot);
  }

  #materialAt(slot: number): Material {
    const surface = this.#surface.materialAt(slot);
    const material = surface.visible && this.#materialOf(this.#surface.runs[slot].index);
    if (!material) return nothing();
    // A plane that cuts the surface must cut this too, or the cut would be filled with the outline's colour.
    material.clippingPlanes = surface.clippingPlanes;
    material.clipIntersection = surface.clipIntersection;
    return material;
  }
}
