import { ascii, bytesOf, counting, type Fields, f32, list, u16, u32, zeros } from './fields.ts';

export interface BpmxOptions {
  version?: number[];
  skinned?: boolean;
  /** For the mesh with two materials: material, first index and count of each run. */
  runs?: number[][];
  transparency?: number;
}

/**
 * Two meshes of three vertices, stored against the order of their materials. The first is indexed, SDEF at its second
 * vertex, and has two runs. The second is a bare triangle list.
 */
export function bpmxFile(options: BpmxOptions = {}): Uint8Array {
  const { version = [3, 0, 0], skinned = true, transparency = 0x12 } = options;
  const {
    runs = [
      [1, 0, 3],
      [0, 3, 3],
    ],
  } = options;
  const padded = version[0] === 3;
  /** Padding, for a run of fields that starts aligned. */
  const pad = (...fields: Fields[]): Fields => [fields, zeros(padded ? -bytesOf(fields).length & 3 : 0)];
  const text = (value: string) => {
    const bytes = new TextEncoder().encode(value);
    return pad(u32(bytes.length), [...bytes]);
  };
  const names = (name: string) => [text(name), text('')];

  const attributes = (first: number) => [u32(3), counting(first, 9), counting(1, 9), f32(0, 0.25, 0.5, 1, 1, 0)];
  const skin = [f32(0, -1, -1, -1, 0, 1, 0, 0, 1, 0, 0, 0), f32(1, 0, 0, 0, 0.25, 0.75, 0, 0, 1, 0, 0, 0)];
  const sdef = [1, 4, 7].map((first) => [f32(0, 0, 0), counting(first, 3), f32(0, 0, 0)]);
  const meshes = list([
    [
      [text('a'), u32(-2), list(runs.map(([material, start, count]) => u32(material, 0, 3, start, count)))],
      [attributes(1), pad(1), counting(1, 12), pad(7), pad(2), u32(7), pad(u16(0, 1, 2, 1, 2, 0, 0))],
      [skinned ? [skin, sdef] : [], f32(0.5, 0.5, 0.5)],
    ],
    [text('b'), u32(0), attributes(10), pad(0), pad(0), skinned ? skin : []],
  ]);
  const material = (name: string, alpha: number, [texture, sphere, isShared, toon]: number[]) => [
    [names(name), counting(1, 11), pad(alpha, 0x11), counting(12, 5)],
    [u32(texture, sphere), pad(2, isShared), u32(toon), text('memo')],
  ];
  const ik = [u32(0, 40), f32(2), list([[u32(0), pad(1), counting(1, 6)]])];
  const filter = padded ? [u16(0xfff7), 3] : [3, u16(0xfff7)];
  const body = (bone: number) => [names('body'), u32(bone), filter, 2, counting(1, 14), pad(1)];

  const sections = [
    [names('ミク'), names('about')],
    meshes,
    list([[text('a.png'), pad(1), text('image/png'), u32(3), pad(7, 8, 9)]]),
    list([2, 3, 0].map((flags) => [pad(flags, 3), u32(0)])),
    list([material('one', transparency, [0, 1, 1, 4]), material('two', 0xff, [2, -1, 0, 1])]),
    skinned
      ? list([
          [names('root'), f32(0, 0, 0), u32(-1, 0), pad(u16(0x0001)), u32(1)],
          [names('ik'), f32(1, 2, 3), u32(0, 2), pad(u16(0x0020)), f32(4, 5, 6), ik],
        ])
      : [],
    list([
      [names('v'), pad(3, 1), list([[u32(1, 1, 2), f32(1, 2, 3)], u32(0, 0), [u32(0, 1, 1), f32(4, 5, 6)]])],
      [names('uv'), pad(4, 3), list([[u32(1, 1, 0), counting(1, 4)]])],
      [names('uv1'), pad(4, 4), list([[u32(0, 1, 0), counting(1, 4)]])],
      [names('g'), pad(4, 0), u32(2, 0, 1), f32(0.5, 2)],
      [names('b'), pad(4, 2), skinned ? [u32(2, 1, 0), counting(1, 14)] : u32(0)],
      [names('m'), pad(4, 8), list([[u32(1), pad(1), counting(1, 28)]])],
    ]),
    list([[names('f'), pad(1), list([[pad(1), u32(3)]])]]),
    list([body(skinned ? 1 : -1), body(-1)]),
    list([[names('j'), pad(1), u32(1, 0), counting(1, 24)]]),
  ].map((section) => [...bytesOf(section)]);

  const signature = pad(ascii('BPMX'), version);
  if (!padded) return bytesOf(signature, sections[0], Number(skinned), sections.slice(1));
  const offsets = sections.map(({ length }, i) => (length ? 52 + sections.slice(0, i).flat().length : 0));
  return bytesOf(signature, u32(40, ...offsets), sections);
}
