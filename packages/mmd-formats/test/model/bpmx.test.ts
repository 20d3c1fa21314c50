import { readModel, SkinKind } from '@scope/mmd-formats';
import { describe, expect, test } from 'vitest';
import { bpmxFile } from './bpmx-file.ts';
import { BODY_NUMBERS, codesOf, errorOf, floats, JOINT_NUMBERS } from './expectations.ts';
import { ascii, bytesOf, u32, zeros } from './fields.ts';

const { Bdef4, Sdef } = SkinKind;

describe.each([[[3, 0, 0]], [[2, 2, 1]]])('BPMX %j', (version) => {
  const model = readModel(bpmxFile({ version }));

  test('joins its meshes and turns v back', () => {
    expect(model).toMatchObject({ format: 'bpmx', name: 'ミク', comment: 'about', diagnostics: [] });
    expect(model.vertices).toMatchObject({
      count: 6,
      positions: floats(...zeros(18).map((_, i) => i + 1)),
      uvs: floats(0, 0.75, 0.5, 0, 1, 1, 0, 0.75, 0.5, 0, 1, 1),
      additionalUvs: [floats(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, ...zeros(12))],
      edgeScales: floats(0.5, 0.5, 0.5, 1, 1, 1),
    });
  });

  test('finds SDEF vertices by their data', () => {
    const { skinKinds, sdef, boneIndices, boneWeights } = model.vertices;
    expect([...skinKinds]).toEqual([Bdef4, Sdef, Bdef4, Bdef4, Bdef4, Bdef4]);
    expect(sdef).toEqual(floats(...zeros(9), 1, 2, 3, 4, 5, 6, 7, 8, 9, ...zeros(36)));
    expect([...boneIndices.subarray(12)]).toEqual([0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0]);
    expect([...boneWeights.subarray(12)]).toEqual([1, 0, 0, 0, 0.25, 0.75, 0, 0, 1, 0, 0, 0]);
  });

  test('orders triangles by material, and winds them back', () => {
    expect([...model.indices]).toEqual([1, 0, 2, 3, 5, 4, 0, 2, 1]);
    expect(model.materials.map(({ indexCount }) => indexCount)).toEqual([6, 3]);
  });

  test('lists an embedded image once for each way up', () => {
    const image = { path: 'a.png', bytes: Uint8Array.of(7, 8, 9) };
    expect(model.textures).toEqual([image, { ...image, flipY: true }]);
    expect(model.materials).toMatchObject([
      { texture: 0, sphereTexture: 0, sphereMode: 'add', sharedToon: 4, toonTexture: -1, hasEdge: true, memo: 'memo' },
      { texture: 1, sphereTexture: -1, sphereMode: 'off', sharedToon: -1, toonTexture: 0, edgeSize: 16 },
    ]);
  });

  test('reads morphs, whose vertices count from their own mesh', () => {
    expect(model.morphs).toMatchObject([
      { kind: 'vertex', panel: 'mouth', vertices: Uint32Array.of(5, 1), offsets: floats(1, 2, 3, 4, 5, 6) },
      { kind: 'uv', channel: 0, vertices: Uint32Array.of(3), offsets: floats(1, -2, 3, 4) },
      { kind: 'uv', channel: 1, vertices: Uint32Array.of(0), offsets: floats(1, 2, 3, 4) },
      { kind: 'group', morphs: Int32Array.of(0, 1), ratios: floats(0.5, 2) },
      { kind: 'bone', bones: Int32Array.of(1, 0), translations: floats(1, 2, 3, 4, 5, 6) },
      { kind: 'material', entries: [{ material: 1, operation: 'add', toonTint: [25, 26, 27, 28] }] },
    ]);
  });

  test('reads bones, frames and physics', () => {
    const ik = { effector: 0, loopCount: 40, links: [{ bone: 0, limits: { min: [1, 2, 3], max: [4, 5, 6] } }] };
    expect(model.bones).toMatchObject([{ tail: 1 }, { name: 'ik', parent: 0, layer: 2, tail: [4, 5, 6], ik }]);
    expect(model.displayFrames).toMatchObject([{ special: true, items: [{ kind: 'morph', index: 3 }] }]);
    expect(model.rigidBodies[0]).toMatchObject({ bone: 1, group: 3, mask: 0xfff7, shape: 'capsule', ...BODY_NUMBERS });
    expect(model.joints).toMatchObject([{ kind: '6Dof', bodyA: 1, bodyB: 0, ...JOINT_NUMBERS }]);
  });

  test('may have no skeleton', () => {
    const { bones, vertices, diagnostics } = readModel(bpmxFile({ version, skinned: false }));
    expect([bones, diagnostics]).toEqual([[], []]);
    expect(vertices).toMatchObject({ sdef: null, boneWeights: floats(...zeros(6).flatMap(() => [1, 0, 0, 0])) });
  });
});

test.each([
  [0x00, [3, 0, 0], { mode: 'opaque', fullyOpaque: true }],
  [0x11, [3, 0, 0], { mode: 'alphaTest', fullyOpaque: false }],
  [0xf2, [3, 0, 0], { mode: 'blend' }],
  [0x33, [3, 0, 0], { mode: 'blend' }],
  [0x0f, [3, 0, 0], { fullyOpaque: true }],
  [0xff, [3, 0, 0], undefined],
  [0x02, [2, 0, 0], { mode: 'blend' }],
])('the transparency byte %i of version %j', (transparency, version, expected) => {
  expect(readModel(bpmxFile({ transparency, version })).materials[0].storedAlpha).toEqual(expected);
});

test('SDEF data from before 2.2.1 is ignored and reported', () => {
  const model = readModel(bpmxFile({ version: [2, 2, 0] }));
  expect(model.vertices).toMatchObject({ sdef: null, skinKinds: new Uint8Array(6).fill(Bdef4) });
  expect(codesOf(model)).toEqual(['outdated-bpmx']);
});

test('triangles with no material come last, and are reported', () => {
  const model = readModel(bpmxFile({ runs: [[-1, 0, 3]] }));
  expect([...model.indices]).toEqual([3, 5, 4, 0, 2, 1]);
  expect(codesOf(model)).toEqual(['invalid-material-run']);
});

test('runs cannot multiply the triangles or leave the mesh', () => {
  for (const runs of [Array(2).fill([0, 0, 6]), [[0, 6, 3]]]) {
    expect(errorOf(() => readModel(bpmxFile({ runs }))).code).toBe('damaged-file');
  }
});

test('sections may be absent, but not past the end', () => {
  const header = [ascii('BPMX'), 3, 0, 0, 0];
  expect(readModel(bytesOf(header, u32(0)))).toMatchObject({ vertices: { count: 0 }, materials: [] });
  expect(errorOf(() => readModel(bytesOf(header, u32(8, 0, 1000)))).code).toBe('truncated-file');
});

test.each([[[1, 0, 0]], [[3, 1, 0]]])('version %j is refused', (version) => {
  expect(errorOf(() => readModel(bpmxFile({ version }))).code).toBe('unsupported-version');
});
