import type { RawModel } from '../model/raw-model.ts';
import type { PmxReader } from '../pmx/pmx-reader.ts';
import { readBone } from '../pmx/read-bone.ts';
import { readDisplayFrame } from '../pmx/read-morph.ts';
import { readJoint, readRigidBody } from '../pmx/read-physics.ts';
import { readBpmxMaterial, readImage, readTextures } from './read-materials.ts';
import { joinTriangles, joinVertices, readMeshes } from './read-meshes.ts';
import { readMorphs } from './read-morphs.ts';

/** In the order of version 3's table of offsets, which is also the order of version 2's file. */
const SECTIONS = [
  'info',
  'mesh',
  'image',
  'texture',
  'material',
  'bone',
  'morph',
  'display frame',
  'rigid body',
  'joint',
] as const;
type Section = (typeof SECTIONS)[number];

export function readBpmx(reader: PmxReader): RawModel {
  reader.take(4);
  const version = reader.subarray(3).join('.');
  if (!/^(2\.[0-2]|3\.0)\./.test(version)) throw reader.unsupported(`BPMX ${version}`);
  reader.padded = version.startsWith('3');
  const offsets = reader.padded ? readOffsetTable(reader) : null;

  /** Each section is read once, so offsets that alias cost no more than ten times the file. */
  function section<T>(name: Section, read: () => T): T | undefined {
    if (offsets) {
      const offset = offsets[SECTIONS.indexOf(name)];
      if (!offset) return;
      reader.offset = offset;
    }
    return read();
  }
  const list = <T>(name: Exclude<Section, 'info'>, read: () => T) => section(name, () => reader.list(name, read)) ?? [];

  const [name = '', englishName = '', comment = '', englishComment = ''] =
    section('info', () => Array.from({ length: 4 }, () => reader.text())) ?? [];
  const isSkinned = Boolean(offsets ? offsets[SECTIONS.indexOf('bone')] : reader.u8());
  const meshes = section('mesh', () => readMeshes(reader, isSkinned)) ?? [];
  meshes.forEach((mesh, index) => {
    if (!mesh.sdef.length || !/^2\.([01]\.|2\.0$)/.test(version)) return;
    mesh.sdef = [];
    reader.log.add('outdated-bpmx', 'SDEF data from before BPMX 2.2.1 is wrong and was ignored', 'mesh', index);
  });
  const images = list('image', () => readImage(reader));
  const { textures = [], indices = [] } = section('texture', () => readTextures(reader, images)) ?? {};
  const materials = list('material', () => readBpmxMaterial(reader, indices, !version.startsWith('2.0.')));

  const model: RawModel = {
    format: 'bpmx',
    name,
    englishName,
    comment,
    englishComment,
    vertices: joinVertices(meshes),
    indices: joinTriangles(meshes, materials),
    textures,
    materials,
    bones: isSkinned ? list('bone', () => readBone(reader)) : [],
    morphs: section('morph', () => readMorphs(reader, meshes)) ?? [],
    displayFrames: list('display frame', () => readDisplayFrame(reader)),
    rigidBodies: list('rigid body', () => readRigidBody(reader, reader.text(), reader.text())),
    joints: list('joint', () => readJoint(reader, reader.text(), reader.text())),
    softBodies: [],
  };
  if (!offsets) reader.finish();
  return model;
}

/** An offset of 0, or none, means that the section is absent. */
function readOffsetTable(reader: PmxReader): Uint32Array {
  reader.align();
  return reader.array(Uint32Array, Math.min(reader.u32() >>> 2, SECTIONS.length));
}
