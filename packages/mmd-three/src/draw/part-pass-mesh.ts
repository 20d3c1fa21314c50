import { type Frustum, Object3D } from 'three';
import type { MergedOutlines } from '../materials/outline-table.ts';
import type { GeometryLease, IndexRun } from '../model/model-geometry.ts';
import type { MMDPart } from '../model/part.ts';
import { PosedMesh } from '../model/posed-mesh.ts';
import type { SurfaceMesh } from '../model/surface-mesh.ts';
import { Pass, type PassKind } from './pass.ts';
import { isShadowFrustum } from './shadow-frustum.ts';

/** The mesh of a pass over one or more parts. It shares the matrices of the first part's mesh. */
export class PartPassMesh extends PosedMesh {
  readonly pass: Pass<PartPassMesh>;
  parts: readonly MMDPart[] = [];
  outlines: MergedOutlines | undefined = undefined;
  /** Set on the mesh that a part's outline has to itself, while that outline would show. */
  leavesMark = false;
  /** The last frame for which the pool was asked for it. */
  takenIn = 0;
  /** Called when three.js updates it, before each render. */
  onUpdate: (() => void) | null = null;

  readonly #surface: SurfaceMesh;
  #lease: GeometryLease | null = null;

  constructor(kind: PassKind, part: MMDPart) {
    const surface = part.mesh as SurfaceMesh;
    super(surface.geometry, part.material, surface.skeleton, surface.deformation, []);
    this.#surface = surface;
    this.matrixWorld = surface.matrixWorld;
    this.matrixWorldAutoUpdate = false;
    this.bindMatrixInverse = surface.bindMatrixInverse;
    // three.js has no skinned `Points`, but skins whatever has a skeleton.
    if (part.description.primitive === 'points') Object.assign(this, { isMesh: false, isPoints: true });
    this.pass = new Pass(kind, this, surface, surface.geometry.groups[part.index]);
  }

  /** Takes the triangles of these parts, or some runs of them. With no part, it lets go of its geometry. */
  cover(parts: readonly MMDPart[], runs?: readonly IndexRun[]): void {
    const { geometry, plan } = this.#surface;
    const isOwnGeometry = !runs && parts.length <= 1 && (parts.length === 0 || geometry.groups.length === 0);
    const isSame = parts.length === this.parts.length && parts.every((part, i) => part === this.parts[i]);
    if (!isSame || (this.#lease && this.#lease.owner !== plan.geometry)) {
      this.parts = parts;
      this.runs = runs ?? parts.map(({ description }) => description);
      this.#lease?.owner.giveBack(this.#lease);
      this.#lease = isOwnGeometry ? null : plan.geometry.lease(this.runs);
    }
    this.geometry = this.#lease?.geometry ?? geometry;
  }

  override updateMatrixWorld(force?: boolean): void {
    this.onUpdate?.();
    this.forgetBounds();
    for (const child of this.children) child.updateMatrixWorld(force);
  }

  override intersectsFrustum(frustum: Frustum): boolean {
    return (this.pass.kind !== 'shadow' || isShadowFrustum(frustum, this)) && super.intersectsFrustum(frustum);
  }

  override raycast(): void {}

  /** A cloned tree has stock meshes, which draw and cast for themselves. Only its outlines are still needed. */
  override clone(recursive?: boolean): this {
    if (!this.leavesMark) return new Object3D() as this;
    const clone = super.clone(recursive);
    clone.layers.mask = this.#surface.layers.mask;
    clone.matrixWorldAutoUpdate = true;
    return clone;
  }
}
