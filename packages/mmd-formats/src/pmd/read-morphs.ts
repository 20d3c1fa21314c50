import type { ModelReader } from '../model/model-reader.ts';
import { NO_VERTEX } from '../model/vertices.ts';
import type { DisplayFrameData, VertexMorph } from '../model-data.ts';
import { PANELS } from '../pmx/layout.ts';
import type { PmxReader } from '../pmx/pmx-reader.ts';
import { readMorphOffsets } from '../pmx/read-morph.ts';
import { referencesOf } from '../repair/checks.ts';

/** The first record is no morph. It lists the vertices that morphs move, and the others index that list. */
export function readMorphs(reader: PmxReader): VertexMorph[] {
  const [base, ...morphs] = reader.list('morph', () => readMorph(reader), 2);
  for (const { vertices } of morphs) {
    for (let i = 0; i < vertices.length; i++) vertices[i] = base.vertices[vertices[i]] ?? NO_VERTEX;
  }
  return morphs;
}

function readMorph(reader: PmxReader): VertexMorph {
  const name = reader.shiftJis(20);
  const count = reader.i32();
  const panel = reader.choice(PANELS, 'other');
  return { name, englishName: '', panel, kind: 'vertex', ...readMorphOffsets(reader, 3, count) };
}

/** The two frames that every PMX has, then the file's own. */
export function readDisplayFrames(reader: ModelReader, hasBones: boolean): DisplayFrameData[] {
  const shownMorphs = reader.list('display item', () => reader.u16() - 1, 1).filter((index) => index >= 0);
  const frames = reader.list('display frame', () => frame(reader.shiftJis(50).trimEnd()), 1);
  reader.list('display item', (item) => {
    const index = reader.u16();
    const frameIndex = reader.u8() - 1;
    if (referencesOf(reader.log, 'display item', item).valid(frameIndex, frames.length, 'display frame')) {
      frames[frameIndex].items.push({ kind: 'bone', index });
    }
  });
  return [
    frame('Root', 'Root', hasBones ? [{ kind: 'bone', index: 0 }] : []),
    frame(
      '表情',
      'Exp',
      shownMorphs.map((index) => ({ kind: 'morph', index })),
    ),
    ...frames,
  ];
}

function frame(name: string, englishName = '', specialItems?: DisplayFrameData['items']): DisplayFrameData {
  return { name, englishName, special: specialItems !== undefined, items: specialItems ?? [] };
}
