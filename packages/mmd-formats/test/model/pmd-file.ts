import { ascii, bytesOf, counting, type Fields, f32, list, u16, u32, zeros } from './fields.ts';

/** Shift-JIS, from the code page's table. */
const LEFT_KNEE = [0x8d, 0xb6, 0x82, 0xd0, 0x82, 0xb4];
export const MIKU = [0x83, 0x7e, 0x83, 0x4e];

/** A name, a NUL, then the junk that MMD fills fields with. */
function field(name: string | number[], size = 20): Fields {
  const bytes = typeof name === 'string' ? ascii(name) : name;
  return [...bytes, 0, ...zeros(size).fill(0xfd)].slice(0, size);
}

export interface PmdParts {
  name?: number[];
  vertices?: Fields[];
  indices?: number[];
  materials?: Fields[];
  bones?: Fields[];
  chains?: Fields[];
  morphs?: Fields[];
  shownMorphs?: number[];
  frames?: string[];
  frameItems?: Fields[];
  /** The optional sections. */
  tail?: Fields;
}

export function pmdFile(parts: PmdParts = {}): Uint8Array {
  const { name = MIKU, indices = [], shownMorphs = [], frames = [], tail = [] } = parts;
  const shortList = (records: Fields[] = []) => [u16(records.length), records];
  return bytesOf(
    [ascii('Pmd'), f32(1), field(name), field('comment', 256)],
    [list(parts.vertices), u32(indices.length), indices.map((index) => u16(index)), list(parts.materials)],
    [parts.bones, parts.chains, parts.morphs].map(shortList),
    [shownMorphs.length, u16(...shownMorphs), frames.length, frames.map((frame) => field(frame, 50))],
    [list(parts.frameItems), tail],
  );
}

export const vertex = (weight = 100, noEdge = 0): Fields => [counting(1, 8), u16(0, 1), weight, noEdge];

export function material({
  alpha = 1,
  toon = 255,
  edge = 0,
  indexCount = 0,
  files = '' as string | number[],
} = {}): Fields {
  return [f32(1, 2, 3, alpha), counting(5, 7), toon, edge, u32(indexCount), field(files)];
}

export function bone(
  name: string | number[],
  { parent = -1, tail = 0, type = 0, ref = 0, at = [0, 0, 0] } = {},
): Fields {
  return [field(name), u16(parent, tail), type, u16(ref), f32(...at)];
}

export function chain(goal: number, effector: number, links: number[] = []): Fields {
  return [u16(goal, effector), links.length, u16(40), f32(0.5), u16(...links)];
}

export function morph(name: string, panel: number, indices: number[]): Fields {
  return [field(name), u32(indices.length), panel, indices.map((index) => [u32(index), f32(1, 2, 3)])];
}

export const toonTable = (...names: string[]): Fields => zeros(10).map((_, i) => field(names[i] ?? '', 100));
const body = (bone: number): Fields => [field('body'), u16(bone), 3, u16(0xfff7), 1, counting(1, 14), 1];
const joint = (a: number, b: number): Fields => [field('joint'), u32(a, b), counting(1, 24)];

export const ENGLISH: Fields = [
  [1, field('Miku'), field('About', 256)],
  ['centre', 'knee', 'leg IK', 'smile'].map((name) => field(name)),
  field('Legs\n', 50),
];
export const PHYSICS: Fields = [list([body(1), body(-1)]), list([joint(0, 1)])];

/** One record of every kind. */
export const EVERY_RECORD: PmdParts = {
  vertices: [vertex(25), vertex(100, 1), vertex(0)],
  indices: [0, 2, 1],
  materials: [material({ toon: 1, edge: 1, indexCount: 3, files: 'a.bmp*b.sph' })],
  bones: [bone('c', { at: [0, 10, 0] }), bone(LEFT_KNEE, { parent: 0, at: [0, 0, 20] }), bone('ik', { type: 2 })],
  chains: [chain(2, 1, [1, 0])],
  morphs: [morph('base', 0, [2, 0]), morph('a', 3, [1, 0])],
  shownMorphs: [1],
  frames: ['legs\n'],
  frameItems: [[u16(2), 1]],
  tail: [ENGLISH, toonTable('', 'own.bmp'), PHYSICS],
};
