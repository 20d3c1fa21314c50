import { BufferAttribute, BufferGeometry } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { RecordTexture } from './record-texture.ts';
import type { WorldGeometry } from './world-geometry.ts';

export const MAX_TREE_DEPTH = 32;
export const NODE_TEXELS = 4;
const STRIDE = NODE_TEXELS * 4;
const NONE = -1;

/** Refitting keeps the tree right but not good. It is built anew once this share of its boxes has grown fourfold. */
const SWOLLEN_SHARE = 0.05;

/**
 * The BVH as the shader walks it: branches, then triangles, four texels each, so every step reads alike.
 *
 * - A branch: (least corner, node) (greatest corner), for each of its two children.
 * - A triangle: (corner, next in its leaf) (edge, surface) (edge, place in the draw order) (its three vertices).
 */
export class Tree {
  readonly nodes: RecordTexture = new RecordTexture();
  /** The root, and the first triangle. It is a uniform. */
  readonly span: { value: Int32Array } = { value: Int32Array.of(NONE, 0) };

  #branchCount = 0;
  #nodeCount = 0;
  #builtAreas = new Float32Array();

  build(geometry: WorldGeometry): void {
    const { positions, surfaceOf } = geometry;
    // MeshBVH sorts the index, so that each leaf is a run of triangles.
    const indices = geometry.indices.slice();
    const steps: { isLeaf: boolean; first: number; count: number }[] = [];
    if (indices.length) {
      const mesh = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
      mesh.setAttribute('position', new BufferAttribute(positions, 3));
      const options = { strategy: SAH, maxDepth: MAX_TREE_DEPTH, targetLeafSize: 2, verbose: false };
      new MeshBVH(mesh, options).traverse((_depth, isLeaf, _bounds, first, count) => {
        steps.push({ isLeaf, first, count });
      });
    }
    const branchCount = steps.length >> 1;
    this.#branchCount = branchCount;
    this.#nodeCount = branchCount + indices.length / 3;
    const nodes = this.nodes.edit(this.#nodeCount * NODE_TEXELS);

    for (let i = 0; i < indices.length; i += 3) {
      const node = branchCount + i / 3;
      const at = node * STRIDE;
      nodes[at + 3] = node + 1;
      nodes[at + 7] = surfaceOf[indices[i]];
      nodes[at + 11] = indices[i] + indices[i + 1] + indices[i + 2];
      for (let corner = 0; corner < 3; corner++) nodes[at + 12 + corner] = indices[i + corner];
    }
    let [step, branch] = [0, 0];
    const link = (): number => {
      const { isLeaf, first, count } = steps[step++];
      if (isLeaf) {
        nodes[(branchCount + first + count - 1) * STRIDE + 3] = NONE;
        return branchCount + first;
      }
      const node = branch++;
      nodes[node * STRIDE + 3] = link();
      nodes[node * STRIDE + 11] = link();
      return node;
    };
    this.span.value.set([steps.length ? link() : NONE, branchCount]);
    this.#builtAreas = this.#fit(positions);
  }

  /** Follows a new pose of the same triangles. */
  refit(geometry: WorldGeometry): void {
    const areas = this.#fit(geometry.positions);
    let swollen = 0;
    for (let i = 0; i < areas.length; i++) if (areas[i] > 4 * this.#builtAreas[i]) swollen++;
    if (swollen > SWOLLEN_SHARE * areas.length) this.build(geometry);
  }

  /** Writes the triangles and the boxes, and returns the boxes' areas. */
  #fit(positions: Float32Array): Float32Array<ArrayBuffer> {
    const nodes = this.nodes.edit(this.#nodeCount * NODE_TEXELS);
    const branchCount = this.#branchCount;
    for (let at = branchCount * STRIDE; at < this.#nodeCount * STRIDE; at += STRIDE) {
      for (let axis = 0; axis < 3; axis++) {
        nodes[at + axis] = positions[nodes[at + 12] * 3 + axis];
        nodes[at + 4 + axis] = positions[nodes[at + 13] * 3 + axis] - nodes[at + axis];
        nodes[at + 8 + axis] = positions[nodes[at + 14] * 3 + axis] - nodes[at + axis];
      }
    }
    const areas = new Float32Array(branchCount * 2);
    // Children come after their parents.
    for (let slot = branchCount * 2 - 1; slot >= 0; slot--) {
      const box = slot * (STRIDE / 2);
      if (nodes[box + 3] < branchCount) fitBranch(nodes, box);
      else fitLeaf(nodes, box);
      const x = nodes[box + 4] - nodes[box];
      const y = nodes[box + 5] - nodes[box + 1];
      const z = nodes[box + 6] - nodes[box + 2];
      areas[slot] = x * y + y * z + z * x;
    }
    return areas;
  }
}

function fitBranch(nodes: Float32Array, box: number): void {
  const child = nodes[box + 3] * STRIDE;
  for (let axis = 0; axis < 3; axis++) {
    nodes[box + axis] = Math.min(nodes[child + axis], nodes[child + 8 + axis]);
    nodes[box + 4 + axis] = Math.max(nodes[child + 4 + axis], nodes[child + 12 + axis]);
  }
}

function fitLeaf(nodes: Float32Array, box: number): void {
  for (let axis = 0; axis < 3; axis++) {
    let least = Number.POSITIVE_INFINITY;
    let greatest = Number.NEGATIVE_INFINITY;
    for (let node = nodes[box + 3]; node !== NONE; node = nodes[node * STRIDE + 3]) {
      const at = node * STRIDE + axis;
      least = Math.min(least, nodes[at] + Math.min(0, nodes[at + 4], nodes[at + 8]));
      greatest = Math.max(greatest, nodes[at] + Math.max(0, nodes[at + 4], nodes[at + 8]));
    }
    nodes[box + axis] = least;
    nodes[box + 4 + axis] = greatest;
  }
}
