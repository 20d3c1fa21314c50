import type { RawModel } from '../model/raw-model.ts';
import { INDEX_TARGETS, MAX_ADDITIONAL_UVS } from './layout.ts';
import type { PmxReader } from './pmx-reader.ts';
import { readBone } from './read-bone.ts';
import { readMaterial } from './read-material.ts';
import { interleavedMorphLayout, readDisplayFrame, readMorph } from './read-morph.ts';
import { readJoint, readRigidBody, readSoftBody } from './read-physics.ts';
import { readVertices } from './read-vertices.ts';

/** Yields after each of the sections that can be long. */
export function* readPmx(reader: PmxReader): Generator<void, RawModel> {
  const { version, additionalUvCount } = readHeader(reader);
  const [name, englishName, comment, englishComment] = [reader.text(), reader.text(), reader.text(), reader.text()];
  const vertices = readVertices(reader, additionalUvCount);
  yield;
  const indices = reader.vertexIndices(reader.section('index', reader.indexSizes.vertex));
  const textures = reader.list('texture', () => ({ path: reader.text() }));
  const materials = reader.list('material', () => {
    const material = readMaterial(reader);
    material.indexCount = reader.i32();
    return material;
  });
  const bones = reader.list('bone', () => readBone(reader));
  yield;
  const morphLayout = interleavedMorphLayout(reader);
  const morphs = reader.list('morph', () => readMorph(reader, morphLayout));
  yield;
  const model: RawModel = {
    format: 'pmx',
    name,
    englishName,
    comment,
    englishComment,
    vertices,
    indices,
    textures,
    materials,
    bones,
    morphs,
    displayFrames: reader.list('display frame', () => readDisplayFrame(reader)),
    rigidBodies: reader.list('rigid body', () => readRigidBody(reader, reader.text(), reader.text())),
    joints: reader.list('joint', () => readJoint(reader, reader.text(), reader.text())),
    softBodies: version === '2.1' && reader.remaining ? reader.list('soft body', () => readSoftBody(reader)) : [],
  };
  reader.finish();
  return model;
}

/** Also sets the reader's encoding and index sizes. */
function readHeader(reader: PmxReader): { version: string; additionalUvCount: number } {
  reader.take(4);
  const version = reader.f32().toFixed(1);
  if (version !== '2.0' && version !== '2.1') throw reader.unsupported(`PMX ${version}`);

  const settings = reader.subarray(reader.u8());
  const [encoding, additionalUvCount, ...sizes] = settings;
  const hasSizes = INDEX_TARGETS.every((_, i) => [1, 2, 4].includes(sizes[i]));
  if (!hasSizes || encoding > 1 || additionalUvCount > MAX_ADDITIONAL_UVS) {
    throw reader.damaged(`the impossible settings [${settings.subarray(0, 8)}]`);
  }
  if (encoding === 0) reader.decoder = new TextDecoder('utf-16le');
  INDEX_TARGETS.forEach((target, i) => {
    reader.indexSizes[target] = sizes[i];
  });
  return { version, additionalUvCount };
}
