import { ascii, bytesOf, counting, type Fields, f32, list, u16, u32, zeros } from './fields.ts';

export function text(value: string, encoding: 'utf8' | 'utf16le' = 'utf8'): Fields {
  const bytes = [...Buffer.from(value, encoding)];
  return [u32(bytes.length), bytes];
}

export const names = (name = '', englishName = ''): Fields => [text(name), text(englishName)];

export interface PmxParts {
  signature?: string;
  version?: number;
  /** Encoding, additional UV sets and six index sizes. By default UTF-8, none, and one byte each. */
  settings?: number[];
  info?: Fields;
  vertices?: Fields[];
  indices?: Fields[];
  textures?: Fields[];
  materials?: Fields[];
  bones?: Fields[];
  morphs?: Fields[];
  frames?: Fields[];
  bodies?: Fields[];
  joints?: Fields[];
  /** Whatever follows the joints. */
  tail?: Fields;
}

export function pmxFile(parts: PmxParts = {}): Uint8Array {
  const { signature = 'PMX ', version = 2, settings = [1, 0, 1, 1, 1, 1, 1, 1], info = [names(), names()] } = parts;
  const { vertices, indices, textures, materials, bones, morphs, frames, bodies, joints, tail = [] } = parts;
  const lists = [vertices, indices, textures, materials, bones, morphs, frames, bodies, joints].map(list);
  return bytesOf(ascii(signature), f32(version), settings.length, settings, info, lists, tail);
}

/** `skin` runs from the kind to the last weight or SDEF point. */
export const vertex = (skin: Fields = [0, 0], floats = counting(1, 8)): Fields => [floats, skin, f32(1)];

/** `images` is the texture, the sphere texture and its mode, then the toon's switch and index. */
export function material({ flags = 0, images = [-1, -1, 0, 0, -1], indexCount = 0 } = {}): Fields {
  return [names('布', 'cloth'), counting(1, 11), flags, counting(12, 5), images, text('memo'), u32(indexCount)];
}

/** `rest` is whatever the flags call for; by default, a tail bone of −1. */
export function bone(parent: Fields = -1, flags = 0x0001, rest: Fields = -1): Fields {
  return [names(), f32(0, 0, 0), parent, u32(0), u16(flags), rest];
}

export const morph = (kind: number, ...entries: Fields[]): Fields => [names(), 4, kind, list(entries)];

export function body({ bone = -1, group = 3, shape = 2 } = {}): Fields {
  return [names('体'), bone, group, u16(0xfff7), shape, counting(1, 14), 2];
}

export const joint = (a: number, b: number, kind = 0): Fields => [names('節'), kind, a, b, counting(1, 24)];

export function softBody({ material = 0, anchors = [[1, 2, 1]], pins = [0, 3] } = {}): Fields {
  const settings = [u32(2, 8), f32(1.5, 0.25), u32(4), counting(1, 18), u32(5, 6, 7, 8), counting(19, 3)];
  return [names('旗'), 1, material, 2, u16(0xff00), 0b101, settings, list(anchors), list(pins)];
}

const withUvSet = (skin: Fields) => vertex(skin, counting(1, 12));

/** PMX 2.1 with one record of every kind. */
export const EVERY_RECORD: PmxParts = {
  version: 2.1,
  settings: [1, 1, 1, 1, 1, 1, 1, 1],
  info: [names('ミク', 'Miku'), names('説明', 'About')],
  vertices: [
    withUvSet([3, 0, 1, f32(0.25), counting(21, 9)]),
    withUvSet([4, 0, 1, 2, -1, f32(0.5, 0.25, 0.25, 0)]),
    withUvSet([1, 2, 1, f32(0.75)]),
    withUvSet([2, 2, 1, 0, 1, f32(0.125, 0.125, 0.25, 0.5)]),
    withUvSet([0, 2]),
  ],
  indices: [0, 1, 2, 2, 3, 4],
  textures: [text('tex\\a.png'), text('b.spa')],
  materials: [
    material({ flags: 0x15, images: [0, 1, 2, 1, 9], indexCount: 3 }),
    material({ flags: 0xea, images: [-1, -1, 0, 0, 1], indexCount: 3 }),
  ],
  bones: [
    bone(2, 0x000a, f32(1, 2, 3)),
    bone(),
    [
      [names('足ＩＫ', 'leg IK'), f32(1, 2, 3), 1, u32(7), u16(0x3db5), 0],
      [1, f32(-0.5), counting(4, 9), u32(42)],
      [0, u32(40), f32(2), list([[1, 1, counting(13, 6)], zeros(2)])],
    ],
  ],
  morphs: [
    [names('あ', 'a'), 3, 1, list([[4, f32(1, 2, 3)]])],
    morph(0, [0, f32(0.5)], [2, f32(2)]),
    morph(2, [1, counting(1, 7)]),
    morph(3, [1, counting(1, 4)]),
    morph(4, [2, counting(5, 4)]),
    morph(8, [-1, 1, counting(1, 28)]),
    morph(9, [3, f32(1)]),
    morph(10, [1, 1, counting(1, 6)]),
  ],
  frames: [
    [
      names('表情', 'Exp'),
      1,
      list([
        [1, 7],
        [0, 2],
      ]),
    ],
  ],
  bodies: [body(), body({ bone: 1 })],
  joints: [joint(0, 1, 5)],
  tail: list([softBody()]),
};
