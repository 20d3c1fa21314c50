import {
  type BufferAttribute,
  type InstancedMesh,
  type InterleavedBufferAttribute,
  Matrix3,
  Matrix4,
  type Mesh,
  type Skeleton,
  type SkinnedMesh,
  Vector3,
  Vector4,
} from 'three';
import { RecordTexture } from './record-texture.ts';
import { Signature } from './signature.ts';
import type { Surface } from './surfaces.ts';

/** A vertex is three texels: its normal, its two UVs, and its linear colour. */
export const VERTEX_TEXELS = 3;

type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** One surface's share of the vertices: those that it uses, once for each instance. */
interface Span {
  first: number;
  sources: Uint32Array;
  signature: Signature;
}

const skin = /* @__PURE__ */ new Matrix4();
const point = /* @__PURE__ */ new Vector3();
const normal = /* @__PURE__ */ new Vector3();
const moved = /* @__PURE__ */ new Vector3();
const direction = /* @__PURE__ */ new Vector4();

function versionOf(attribute?: Attribute | null): number | undefined {
  return attribute && 'data' in attribute ? attribute.data.version : attribute?.version;
}

/** The vertices that a surface uses, and its triangles over those. */
function gather({ mesh: { geometry }, start, count }: Surface): { sources: Uint32Array; corners: Uint32Array } {
  const slots = new Map<number, number>();
  const corners = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const source = geometry.index ? geometry.index.getX(start + i) : start + i;
    corners[i] = slots.get(source) ?? slots.size;
    if (corners[i] === slots.size) slots.set(source, slots.size);
  }
  return { sources: Uint32Array.from(slots.keys()), corners };
}

/** `getVertexPosition`, for the normal. It is zero where the mesh has none. */
function getVertexNormal(mesh: Mesh, vertex: number, target: Vector3): void {
  const { attributes, morphAttributes, morphTargetsRelative } = mesh.geometry;
  if (!attributes.normal) return void target.setScalar(0);
  target.fromBufferAttribute(attributes.normal, vertex);
  if (morphAttributes.normal && mesh.morphTargetInfluences) {
    const rest = target.clone();
    for (const [i, weight] of mesh.morphTargetInfluences.entries()) {
      if (weight) target.addScaledVector(moved.fromBufferAttribute(morphAttributes.normal[i], vertex), weight);
      if (!morphTargetsRelative) target.addScaledVector(rest, -weight);
    }
  }
  if (!('isSkinnedMesh' in mesh)) return;
  target.copy((mesh as SkinnedMesh).applyBoneTransform(vertex, direction.set(target.x, target.y, target.z, 0)));
}

/** All surfaces as one mesh in world space, posed and morphed. */
export class WorldGeometry {
  readonly vertices: RecordTexture = new RecordTexture();
  positions: Float32Array = new Float32Array();
  indices: Uint32Array = new Uint32Array();
  /** For each vertex, the index of its surface. */
  surfaceOf: Uint32Array = new Uint32Array();

  readonly #layout = new Signature();
  readonly #skeletons = new WeakMap<Skeleton, { signature: Signature; version: number }>();
  #spans: Span[] = [];

  /** Catches up with the scene, and tells what that changed: which triangles there are, or only where. */
  update(surfaces: readonly Surface[]): 'layout' | 'pose' | null {
    for (const { mesh, start, count, matrices } of surfaces) {
      const { index, attributes } = mesh.geometry;
      this.#layout.add(mesh, index, versionOf(index), attributes.position.count, start, count, matrices.length);
      for (const matrix of matrices) this.#layout.add(matrix.determinant() < 0);
    }
    const isNew = this.#layout.changed();
    if (isNew) this.#layOut(surfaces);

    for (const skeleton of new Set(surfaces.map(({ mesh }) => (mesh as SkinnedMesh).skeleton))) {
      if (skeleton) this.#watch(skeleton);
    }
    let hasMoved = false;
    for (const [i, surface] of surfaces.entries()) {
      if (!this.#hasMoved(surface, this.#spans[i].signature)) continue;
      this.#pose(surface, this.#spans[i]);
      hasMoved = true;
    }
    return isNew ? 'layout' : hasMoved ? 'pose' : null;
  }

  #layOut(surfaces: readonly Surface[]): void {
    this.indices = new Uint32Array(surfaces.reduce((sum, { count, matrices }) => sum + count * matrices.length, 0));
    let [vertexCount, indexCount] = [0, 0];
    this.#spans = surfaces.map((surface) => {
      const { sources, corners } = gather(surface);
      const first = vertexCount;
      for (const matrix of surface.matrices) {
        // A mirrored instance turns the triangles inside out.
        const isMirrored = matrix.determinant() < 0;
        for (let i = 0; i < corners.length; i++) {
          this.indices[indexCount++] = vertexCount + corners[isMirrored ? i + 2 - 2 * (i % 3) : i];
        }
        vertexCount += sources.length;
      }
      return { first, sources, signature: new Signature() };
    });
    this.positions = new Float32Array(vertexCount * 3);
    this.surfaceOf = new Uint32Array(vertexCount);
    for (const [i, { first }] of this.#spans.entries()) this.surfaceOf.fill(i, first, this.#spans[i + 1]?.first);
    this.vertices.edit(vertexCount * VERTEX_TEXELS);
  }

  #watch(skeleton: Skeleton): void {
    const state = this.#skeletons.get(skeleton) ?? { signature: new Signature(), version: 0 };
    for (const bone of skeleton.bones) state.signature.addAll(bone.matrixWorld.elements);
    if (state.signature.changed()) state.version++;
    this.#skeletons.set(skeleton, state);
  }

  #hasMoved({ mesh, material }: Surface, signature: Signature): boolean {
    const { skeleton, instanceMatrix, instanceColor } = mesh as SkinnedMesh & InstancedMesh;
    signature.addAll(mesh.matrixWorld.elements).addAll(mesh.morphTargetInfluences ?? []);
    signature.add(material.vertexColors, this.#skeletons.get(skeleton)?.version);
    for (const attribute of [...Object.values(mesh.geometry.attributes), instanceMatrix, instanceColor]) {
      signature.add(attribute, versionOf(attribute));
    }
    return signature.changed();
  }

  #pose({ mesh, material, matrices, model }: Surface, { first, sources }: Span): void {
    const { positions } = this;
    const records = this.vertices.edit(this.surfaceOf.length * VERTEX_TEXELS);
    const { uv, mmdUv1, color }: Partial<Record<string, Attribute>> = mesh.geometry.attributes;
    const colors = material.vertexColors ? color : undefined;
    const { instanceColor } = mesh as InstancedMesh;
    const normalMatrices = matrices.map((matrix) => new Matrix3().getNormalMatrix(matrix));
    for (let slot = 0; slot < sources.length; slot++) {
      const source = sources[slot];
      if (model) {
        // A model's morphs are in its attributes already, and one skinning matrix serves both.
        model.deformation.vertexMatrix(source, skin);
        point.fromBufferAttribute(mesh.geometry.attributes.position, source).applyMatrix4(skin);
        normal.fromBufferAttribute(mesh.geometry.attributes.normal, source).transformDirection(skin);
      } else {
        mesh.getVertexPosition(source, point);
        getVertexNormal(mesh, source, normal);
      }
      for (let instance = 0; instance < matrices.length; instance++) {
        const vertex = first + instance * sources.length + slot;
        moved.copy(point).applyMatrix4(matrices[instance]);
        // One vertex that is not a number would spoil every box above it in the tree.
        if (!Number.isFinite(moved.x + moved.y + moved.z)) moved.setScalar(0);
        moved.toArray(positions, vertex * 3);

        const at = vertex * VERTEX_TEXELS * 4;
        moved.copy(normal).applyNormalMatrix(normalMatrices[instance]).toArray(records, at);
        for (let i = 0; i < 2; i++) {
          records[at + 4 + i] = uv?.getComponent(source, i) ?? 0;
          records[at + 6 + i] = mmdUv1?.getComponent(source, i) ?? 0;
        }
        for (let i = 0; i < 3; i++) {
          records[at + 8 + i] =
            (colors?.getComponent(source, i) ?? 1) * (instanceColor?.getComponent(instance, i) ?? 1);
        }
      }
    }
  }
}
