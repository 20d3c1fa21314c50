import type { MorphData } from '../model-data.ts';
import type { PmxReader } from '../pmx/pmx-reader.ts';
import { type MorphLayout, type MorphOffsets, readMorph } from '../pmx/read-morph.ts';
import { joinedIndex, type Mesh } from './read-meshes.ts';

export function readMorphs(reader: PmxReader, meshes: Mesh[]): MorphData[] {
  // BPMX stores all of a morph's targets, then each array of floats.
  const layout: MorphLayout = {
    targets(_, sizes) {
      const count = reader.count('morph entry', 8);
      return [reader.array(Int32Array, count), ...sizes.map((size) => reader.array(Float32Array, count * size))];
    },
    offsets: (size) => readOffsets(reader, meshes, size),
  };
  return reader.list('morph', () => {
    const morph = readMorph(reader, layout);
    if (morph.kind === 'uv' && morph.channel === 0) {
      // v is stored flipped. Subtracting from 0 makes no −0.
      for (let i = 1; i < morph.offsets.length; i += 4) morph.offsets[i] = 0 - morph.offsets[i];
    }
    return morph;
  });
}

/** Offsets come in one block for each mesh. A first pass only adds up their sizes. */
function readOffsets(reader: PmxReader, meshes: Mesh[], size: number): MorphOffsets {
  const blockCount = reader.fit(reader.i32(), 8);
  const start = reader.offset;
  const entrySize = 4 + size * 4;
  let total = 0;
  for (let block = 0; block < blockCount; block++) {
    reader.u32();
    const count = reader.count('morph offset', entrySize);
    reader.take(count * entrySize);
    total += count;
  }

  reader.offset = start;
  const vertices = new Uint32Array(total);
  const offsets = new Float32Array(total * size);
  for (let at = 0, block = 0; block < blockCount; block++) {
    const mesh = meshes[reader.u32()];
    const count = reader.u32();
    for (let i = 0; i < count; i++) vertices[at + i] = joinedIndex(mesh, reader.u32());
    if (count) offsets.set(reader.array(Float32Array, count * size), at * size);
    at += count;
  }
  return { vertices, offsets };
}
