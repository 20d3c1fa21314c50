import type { MaterialDescription } from '@scope/mmd-core';
import type { GeometryGroup, Intersection, Material, Object3D, Raycaster } from 'three';
import type { ModelRoot } from './model-root.ts';
import { PosedMesh } from './posed-mesh.ts';

/** What three.js passes to the hooks as `group`, whatever its typings say. */
type Group = GeometryGroup | null;

/** The mesh of one part, or of all of them in the layout `'single'`. */
export class SurfaceMesh extends PosedMesh {
  /** @internal */
  declare readonly runs: readonly MaterialDescription[];

  #receivesShadow = false;

  /** The material of the `slot`th of this mesh's parts. */
  materialAt(slot: number): Material {
    return Array.isArray(this.material) ? this.material[slot] : this.material;
  }

  override raycast(raycaster: Raycaster, intersections: Intersection[]): void {
    (this.parent as Partial<ModelRoot> | null)?.refresh?.();
    this.forgetBounds();
    const hits: Intersection[] = [];
    super.raycast(raycaster, hits);
    // Parts of alpha 0 are spare costumes and expressions: nobody means to pick one.
    for (const hit of hits) if (this.materialAt(hit.face?.materialIndex ?? 0).visible) intersections.push(hit);
  }

  // One mesh may hold several parts, and three.js reads these flags from the mesh, so they are set for each draw.
  override onBeforeRender(...[, , , , , group]: Parameters<Object3D['onBeforeRender']>): void {
    const { receivesShadow, primitive } = this.#partOf(group as unknown as Group);
    this.#receivesShadow = this.receiveShadow;
    if (group && !receivesShadow) this.receiveShadow = false;
    if (primitive === 'points') Object.assign(this, { isMesh: false, isPoints: true });
  }

  override onAfterRender(): void {
    if (Array.isArray(this.material)) this.receiveShadow = this.#receivesShadow;
    if (!this.isMesh) Object.assign(this, { isMesh: true, isPoints: false });
  }

  override onBeforeShadow(...[, , , , , depthMaterial, group]: Parameters<Object3D['onBeforeShadow']>): void {
    if (!group || (depthMaterial !== this.customDepthMaterial && depthMaterial !== this.customDistanceMaterial)) return;
    const { castsShadow } = this.#partOf(group as unknown as Group);
    depthMaterial.depthWrite = castsShadow;
    depthMaterial.colorWrite = castsShadow;
  }

  #partOf(group: Group): MaterialDescription {
    return this.runs[group?.materialIndex ?? 0];
  }
}
