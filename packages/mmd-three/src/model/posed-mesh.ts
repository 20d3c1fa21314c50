import {
  Box3,
  type BufferGeometry,
  type Material,
  Matrix4,
  type Skeleton,
  SkinnedMesh,
  Sphere,
  type Vector3,
  type Vector4,
} from 'three';
import type { Deformation } from './deformation.ts';
import type { IndexRun } from './model-geometry.ts';

const matrix = /* @__PURE__ */ new Matrix4();

/** A skinned mesh whose bounds and vertices follow the pose. three's own go stale, and know no SDEF. */
export class PosedMesh extends SkinnedMesh {
  /** @internal */
  readonly deformation: Deformation;
  /** @internal */
  runs: readonly IndexRun[];

  readonly #box = new Box3();
  readonly #sphere = new Sphere();

  constructor(
    geometry: BufferGeometry,
    material: Material | Material[],
    skeleton: Skeleton,
    deformation: Deformation,
    runs: readonly IndexRun[],
  ) {
    super(geometry, material);
    this.skeleton = skeleton;
    this.deformation = deformation;
    this.runs = runs;
  }

  /** three.js computes them again when it next needs them. Bounds that an app has set stay. */
  forgetBounds(): void {
    if (this.boundingBox === this.#box) this.boundingBox = null as never;
    if (this.boundingSphere === this.#sphere) this.boundingSphere = null as never;
  }

  override computeBoundingBox(): void {
    this.boundingBox = this.#measure();
  }

  override computeBoundingSphere(): void {
    const isWhole = this.deformation.isCulledWhole && !(this.material as Material).transparent;
    this.boundingSphere = isWhole
      ? this.#sphere.copy(this.deformation.sphere)
      : this.#measure().getBoundingSphere(this.#sphere);
  }

  override applyBoneTransform<T extends Vector3 | Vector4>(index: number, target: T): T {
    return target.applyMatrix4(this.deformation.vertexMatrix(index, matrix)) as T;
  }

  override updateMatrixWorld(force?: boolean): void {
    this.forgetBounds();
    super.updateMatrixWorld(force);
  }

  override updateWorldMatrix(updateParents: boolean, updateChildren: boolean, force?: boolean): boolean {
    this.forgetBounds();
    return super.updateWorldMatrix(updateParents, updateChildren, force);
  }

  /** Cloning an object tree gives a stock mesh. Use `model.clone()` for one with its own pose and morphs. */
  override clone(recursive?: boolean): this {
    return new SkinnedMesh().copy(this, recursive) as this;
  }

  #measure(): Box3 {
    this.#box.makeEmpty();
    for (const run of this.runs) this.deformation.expandBox(this.#box, run);
    return this.#box;
  }
}
