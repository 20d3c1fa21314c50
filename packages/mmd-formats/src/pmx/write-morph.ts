import type { DisplayFrameData, MaterialMorphEntry, MorphData } from '../model-data.ts';
import {
  DISPLAY_ITEM_KINDS,
  FIRST_UV_MORPH,
  type IndexTarget,
  MORPH_KINDS,
  MORPH_OPERATIONS,
  PANELS,
} from './layout.ts';
import type { PmxWriter } from './pmx-writer.ts';

export function writeMorph(writer: PmxWriter, morph: MorphData, additionalUvCount: number): void {
  writer.names(morph);
  writer.choice(PANELS, morph.panel);
  if (morph.kind === 'uv') writer.u8(FIRST_UV_MORPH + writer.within(morph.channel, 0, additionalUvCount));
  else writer.choice(MORPH_KINDS, morph.kind);

  switch (morph.kind) {
    case 'group':
    case 'flip':
      writeTargets(writer, 'morph', morph.morphs, ['ratios', morph.ratios, 1]);
      break;
    case 'vertex':
    case 'uv':
      writeTargets(writer, 'vertex', morph.vertices, ['offsets', morph.offsets, morph.kind === 'uv' ? 4 : 3]);
      break;
    case 'bone':
      writeTargets(
        writer,
        'bone',
        morph.bones,
        ['translations', morph.translations, 3],
        ['rotations', morph.rotations, 4],
      );
      break;
    case 'material':
      writer.entries(morph.entries, (entry) => writeMaterialEntry(writer, entry));
      break;
    case 'impulse':
      writer.entries(morph.entries, ({ rigidBody, local, velocity, torque }) => {
        writer.reference('rigid body', rigidBody);
        writer.u8(Number(local));
        writer.vec3(velocity, torque);
      });
  }
}

function writeTargets(
  writer: PmxWriter,
  target: IndexTarget,
  indices: ArrayLike<number>,
  ...columns: [field: string, values: Float32Array, size: number][]
): void {
  for (const [field, values, size] of columns) writer.checkLength(field, values, indices.length * size);
  writer.entries(indices, (index, entry) => {
    writer.reference(target, index);
    for (const [, values, size] of columns) writer.floats(values, size, entry);
  });
}

function writeMaterialEntry(writer: PmxWriter, entry: MaterialMorphEntry): void {
  writer.reference('material', entry.material);
  writer.choice(MORPH_OPERATIONS, entry.operation);
  writer.vec4(entry.diffuse);
  writer.vec3(entry.specular);
  writer.f32(entry.specularPower);
  writer.vec3(entry.ambient);
  writer.vec4(entry.edgeColor);
  writer.f32(entry.edgeSize);
  writer.vec4(entry.textureTint, entry.sphereTint, entry.toonTint);
}

export function writeDisplayFrame(writer: PmxWriter, frame: DisplayFrameData): void {
  writer.names(frame);
  writer.u8(Number(frame.special));
  writer.entries(frame.items, ({ kind, index }) => {
    writer.choice(DISPLAY_ITEM_KINDS, kind);
    writer.reference(kind, index);
  });
}
