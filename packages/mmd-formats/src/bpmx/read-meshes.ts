import { allocateVertices, NO_BONE, NO_VERTEX } from '../model/vertices.ts';
import { type MaterialData, SkinKind, type VertexData } from '../model-data.ts';
import { MAX_ADDITIONAL_UVS } from '../pmx/layout.ts';
import type { PmxReader } from '../pmx/pmx-reader.ts';

const SEVERAL_MATERIALS = -2;
const MeshFlag = { Sdef: 1, Indexed: 2, EdgeScale: 4 } as const;
/** By index type: signed, unsigned, short. */
const INDEX_SIZES = [4, 4, 2];

/** A run of a mesh's indices that one material draws. */
interface Run {
  material: number;
  start: number;
  count: number;
}

/** One mesh as it is stored. Its indices, and those of morphs, count from its own first vertex. */
export interface Mesh {
  /** Where its vertices start, once the meshes are joined. */
  first: number;
  count: number;
  runs: Run[];
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  additionalUvs: Float32Array[];
  indices: Uint32Array;
  skin: { bones: Float32Array; weights: Float32Array } | null;
  /** C, R0 and R1, or nothing. */
  sdef: Float32Array[];
  edgeScales: Float32Array | null;
}

export function readMeshes(reader: PmxReader, isSkinned: boolean): Mesh[] {
  let first = 0;
  return reader.list('mesh', () => {
    const mesh = readMesh(reader, first, isSkinned);
    first += mesh.count;
    return mesh;
  });
}

function readMesh(reader: PmxReader, first: number, isSkinned: boolean): Mesh {
  reader.text();
  const material = reader.i32();
  const storedRuns = material === SEVERAL_MATERIALS ? reader.entries('mesh', () => readRun(reader)) : null;

  const count = reader.count('vertex', 32);
  const floats = (size: number) => reader.array(Float32Array, count * size);
  const [positions, normals, uvs] = [3, 3, 2].map(floats);
  const additionalUvCount = reader.paddedU8();
  if (additionalUvCount > MAX_ADDITIONAL_UVS) throw reader.damaged(`${additionalUvCount} additional UV sets`);
  const additionalUvs = Array.from({ length: additionalUvCount }, () => floats(4));
  const flags = reader.paddedU8();
  const indices = flags & MeshFlag.Indexed ? readIndices(reader) : new Uint32Array(count).map((_, i) => i);

  const runs = storedRuns ?? [{ material, start: 0, count: indices.length }];
  // Runs that overlap could make a small file describe any number of triangles.
  const total = runs.reduce((sum, run) => sum + run.count, 0);
  if (total > indices.length || runs.some((run) => run.count % 3 || run.start + run.count > indices.length)) {
    throw reader.damaged('materials that do not fit its triangles');
  }
  return {
    first,
    count,
    runs,
    positions,
    normals,
    uvs,
    additionalUvs,
    indices,
    skin: isSkinned ? { bones: floats(4), weights: floats(4) } : null,
    sdef: isSkinned && flags & MeshFlag.Sdef ? [3, 3, 3].map(floats) : [],
    edgeScales: flags & MeshFlag.EdgeScale ? floats(1) : null,
  };
}

function readRun(reader: PmxReader): Run {
  const material = reader.i32();
  // The range of vertices follows from the indices.
  reader.take(8);
  return { material, start: reader.u32(), count: reader.u32() };
}

function readIndices(reader: PmxReader): Uint32Array {
  const size = INDEX_SIZES[reader.tag(INDEX_SIZES)];
  const indices = reader.vertexIndices(reader.count('index', size), size);
  reader.align();
  return indices;
}

/** A mesh's own vertex index, among the joined vertices. */
export function joinedIndex(mesh: Mesh | undefined, index: number): number {
  return mesh && index < mesh.count ? mesh.first + index : NO_VERTEX;
}

export function joinVertices(meshes: Mesh[]): VertexData {
  const total = meshes.reduce((sum, { count }) => sum + count, 0);
  const vertices = allocateVertices(total, Math.max(0, ...meshes.map(({ additionalUvs }) => additionalUvs.length)));
  vertices.edgeScales.fill(1);
  for (const mesh of meshes) {
    const { first, uvs } = mesh;
    vertices.positions.set(mesh.positions, first * 3);
    vertices.normals.set(mesh.normals, first * 3);
    // Babylon.js counts v from the bottom.
    for (let i = 1; i < uvs.length; i += 2) uvs[i] = 1 - uvs[i];
    vertices.uvs.set(uvs, first * 2);
    for (const [set, values] of mesh.additionalUvs.entries()) vertices.additionalUvs[set].set(values, first * 4);
    vertices.edgeScales.set(mesh.edgeScales ?? [], first);
    joinSkin(vertices, mesh);
  }
  return vertices;
}

/** BPMX stores no skin kind: a vertex is SDEF if it has SDEF data. */
function joinSkin(vertices: VertexData, { first, count, skin, sdef }: Mesh): void {
  if (!skin) return;
  const { skinKinds, boneIndices, boneWeights } = vertices;
  skinKinds.fill(SkinKind.Bdef4, first, first + count);
  boneWeights.set(skin.weights, first * 4);
  for (let slot = 0; slot < count * 4; slot++) {
    const bone = skin.bones[slot];
    boneIndices[first * 4 + slot] = bone >= 0 && bone < NO_BONE ? bone : NO_BONE;
  }
  sdef.forEach((points, point) => {
    for (let i = 0; i < points.length; i++) {
      if (!points[i]) continue;
      const vertex = first + Math.floor(i / 3);
      vertices.sdef ??= new Float32Array(vertices.count * 9);
      vertices.sdef[vertex * 9 + point * 3 + (i % 3)] = points[i];
      skinKinds[vertex] = SkinKind.Sdef;
      boneWeights[vertex * 4 + 2] = boneWeights[vertex * 4 + 3] = 0;
    }
  });
}

/** Gathers the triangles in the order of their materials, whose `indexCount` it sets. Those with none come last. */
export function joinTriangles(meshes: Mesh[], materials: MaterialData[]): Uint32Array {
  const rank = ({ material }: Run) => (material in materials ? material : materials.length);
  const runs = meshes.flatMap((mesh) => mesh.runs.map((run) => ({ ...run, mesh }))).sort((a, b) => rank(a) - rank(b));
  const indices = new Uint32Array(runs.reduce((sum, { count }) => sum + count, 0));
  let at = 0;
  for (const { mesh, material, start, count } of runs) {
    if (material in materials) materials[material].indexCount += count;
    // Babylon.js winds triangles the other way.
    for (let i = start; i < start + count; i += 3) {
      indices[at++] = joinedIndex(mesh, mesh.indices[i]);
      indices[at++] = joinedIndex(mesh, mesh.indices[i + 2]);
      indices[at++] = joinedIndex(mesh, mesh.indices[i + 1]);
    }
  }
  return indices;
}
