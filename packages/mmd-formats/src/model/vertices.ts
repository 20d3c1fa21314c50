import type { VertexData } from '../model-data.ts';

/** Stands for any bone index that 16 bits cannot hold. It is past the limit on bones, so the repair pass sees it. */
export const NO_BONE = 0xffff;

/** Stands for a vertex that the file does not have, until the repair pass drops it. */
export const NO_VERTEX = 0xffffffff;

export function allocateVertices(count: number, additionalUvCount: number): VertexData {
  return {
    count,
    positions: new Float32Array(count * 3),
    normals: new Float32Array(count * 3),
    uvs: new Float32Array(count * 2),
    additionalUvs: Array.from({ length: additionalUvCount }, () => new Float32Array(count * 4)),
    skinKinds: new Uint8Array(count),
    boneIndices: new Uint16Array(count * 4),
    boneWeights: new Float32Array(count * 4),
    sdef: null,
    edgeScales: new Float32Array(count),
  };
}
