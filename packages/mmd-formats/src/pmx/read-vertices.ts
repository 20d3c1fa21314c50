import { allocateVertices, NO_BONE } from '../model/vertices.ts';
import { SkinKind, type VertexData } from '../model-data.ts';
import { SKIN_BONES, SKIN_WEIGHTS } from './layout.ts';
import type { PmxReader } from './pmx-reader.ts';

/** Most of a file's bytes pass through this loop, so it reads the view directly and checks the bounds once a vertex. */
export function readVertices(reader: PmxReader, additionalUvCount: number): VertexData {
  const { view, bytes } = reader;
  const boneSize = reader.indexSizes.bone;
  const kindOffset = 32 + additionalUvCount * 16;
  const recordSizes = SKIN_BONES.map(
    (bones, kind) => kindOffset + 1 + bones * boneSize + SKIN_WEIGHTS[kind] * 4 + (kind === SkinKind.Sdef ? 36 : 0) + 4,
  );
  const count = reader.section('vertex', recordSizes[SkinKind.Bdef1]);
  const vertices = allocateVertices(count, additionalUvCount);
  const { positions, normals, uvs, additionalUvs, skinKinds, boneIndices, boneWeights, edgeScales } = vertices;

  let at = reader.offset;
  for (let i = 0; i < count; i++) {
    const kind = bytes[at + kindOffset];
    if (!(kind <= SkinKind.Qdef && at + recordSizes[kind] <= bytes.length)) {
      reader.enter('vertex', i);
      reader.offset = at + kindOffset + 1;
      throw kind > SkinKind.Qdef ? reader.damaged(`the unknown skinning kind ${kind}`) : reader.truncated();
    }
    positions[i * 3] = view.getFloat32(at, true);
    positions[i * 3 + 1] = view.getFloat32(at + 4, true);
    positions[i * 3 + 2] = view.getFloat32(at + 8, true);
    normals[i * 3] = view.getFloat32(at + 12, true);
    normals[i * 3 + 1] = view.getFloat32(at + 16, true);
    normals[i * 3 + 2] = view.getFloat32(at + 20, true);
    uvs[i * 2] = view.getFloat32(at + 24, true);
    uvs[i * 2 + 1] = view.getFloat32(at + 28, true);
    at += 32;
    for (let set = 0; set < additionalUvCount; set++) {
      for (let c = 0; c < 4; c++, at += 4) additionalUvs[set][i * 4 + c] = view.getFloat32(at, true);
    }

    skinKinds[i] = kind;
    at++;
    const bones = SKIN_BONES[kind];
    for (let slot = 0; slot < bones; slot++, at += boneSize) {
      if (boneSize === 1) boneIndices[i * 4 + slot] = view.getInt8(at);
      else if (boneSize === 2) boneIndices[i * 4 + slot] = view.getInt16(at, true);
      else boneIndices[i * 4 + slot] = Math.min(view.getUint32(at, true), NO_BONE);
    }
    if (bones === 1) {
      boneWeights[i * 4] = 1;
    } else if (bones === 2) {
      const weight = view.getFloat32(at, true);
      boneWeights[i * 4] = weight;
      boneWeights[i * 4 + 1] = 1 - weight;
      at += 4;
    } else {
      for (let slot = 0; slot < 4; slot++, at += 4) boneWeights[i * 4 + slot] = view.getFloat32(at, true);
    }
    if (kind === SkinKind.Sdef) {
      vertices.sdef ??= new Float32Array(count * 9);
      const { sdef } = vertices;
      for (let c = 0; c < 9; c++, at += 4) sdef[i * 9 + c] = view.getFloat32(at, true);
    }
    edgeScales[i] = view.getFloat32(at, true);
    at += 4;
  }
  reader.offset = at;
  return vertices;
}
