import { modelFormat, readModel, SkinKind } from '@scope/mmd-formats';
import { describe, expect, test } from 'vitest';
import { BODY_NUMBERS, codesOf, errorOf, floats, JOINT_NUMBERS } from './expectations.ts';
import { ascii, bytesOf, f32, u16, u32, zeros } from './fields.ts';
import { body, bone, EVERY_RECORD, material, morph, pmxFile, text, vertex } from './pmx-file.ts';

describe('a PMX 2.1 file with every kind of record', () => {
  const model = readModel(pmxFile(EVERY_RECORD));

  test('has its names, triangles and textures, and nothing to repair', () => {
    expect(model).toMatchObject({ format: 'pmx', name: 'ミク', englishName: 'Miku', diagnostics: [] });
    expect(model).toMatchObject({ comment: '説明', englishComment: 'About' });
    expect(model.indices).toEqual(Uint32Array.of(0, 1, 2, 2, 3, 4));
    expect(model.textures).toEqual([{ path: 'tex\\a.png' }, { path: 'b.spa' }]);
  });

  test('reads an SDEF and a QDEF vertex, and the ones after them', () => {
    const { vertices } = model;
    const { Sdef, Qdef, Bdef2, Bdef4, Bdef1 } = SkinKind;
    const five = (...values: number[]) => floats(...zeros(5).flatMap(() => values));
    expect(vertices).toEqual({
      count: 5,
      positions: five(1, 2, 3),
      normals: five(4, 5, 6),
      uvs: five(7, 8),
      additionalUvs: [five(9, 10, 11, 12)],
      skinKinds: Uint8Array.of(Sdef, Qdef, Bdef2, Bdef4, Bdef1),
      boneIndices: Uint16Array.of(0, 1, 0, 0, 0, 1, 2, 0, 2, 1, 0, 0, 2, 1, 0, 1, 2, 0, 0, 0),
      boneWeights: floats(0.25, 0.75, 0, 0, 0.5, 0.25, 0.25, 0, 0.75, 0.25, 0, 0, 0.125, 0.125, 0.25, 0.5, 1, 0, 0, 0),
      sdef: floats(21, 22, 23, 24, 25, 26, 27, 28, 29, ...zeros(36)),
      edgeScales: five(1),
    });
  });

  test('reads materials, where points win over lines', () => {
    expect(model.materials[0]).toEqual({
      name: '布',
      englishName: 'cloth',
      diffuse: [1, 2, 3, 4],
      specular: [5, 6, 7],
      specularPower: 8,
      ambient: [9, 10, 11],
      doubleSided: true,
      castsGroundShadow: false,
      castsShadow: true,
      receivesShadow: false,
      hasEdge: true,
      hasVertexColor: false,
      primitive: 'triangles',
      edgeColor: [12, 13, 14, 15],
      edgeSize: 16,
      texture: 0,
      sphereTexture: 1,
      sphereMode: 'add',
      toonTexture: -1,
      sharedToon: 9,
      memo: 'memo',
      indexCount: 3,
    });
    expect(model.materials[1]).toMatchObject({ castsGroundShadow: true, receivesShadow: true, hasVertexColor: true });
    expect(model.materials[1]).toMatchObject({ primitive: 'points', texture: -1, toonTexture: 1, sharedToon: -1 });
  });

  test('reads bones with every optional field, and a parent that comes after its child', () => {
    expect(model.bones[0]).toMatchObject({ parent: 2, tail: [1, 2, 3], rotatable: true, visible: true, ik: null });
    expect(model.bones[2]).toEqual({
      name: '足ＩＫ',
      englishName: 'leg IK',
      position: [1, 2, 3],
      parent: 1,
      layer: 7,
      tail: 0,
      rotatable: false,
      movable: true,
      visible: false,
      operable: true,
      afterPhysics: true,
      append: { source: 1, ratio: -0.5, rotation: true, translation: false, local: true },
      fixedAxis: [4, 5, 6],
      localAxes: { x: [7, 8, 9], z: [10, 11, 12] },
      externalParentKey: 42,
      ik: {
        effector: 0,
        loopCount: 40,
        unitAngle: 2,
        links: [
          { bone: 1, limits: { min: [13, 14, 15], max: [16, 17, 18] } },
          { bone: 0, limits: null },
        ],
      },
    });
  });

  test('reads every kind of morph', () => {
    const materialEntry = {
      material: -1,
      operation: 'add',
      diffuse: [1, 2, 3, 4],
      specular: [5, 6, 7],
      specularPower: 8,
      ambient: [9, 10, 11],
      edgeColor: [12, 13, 14, 15],
      edgeSize: 16,
      textureTint: [17, 18, 19, 20],
      sphereTint: [21, 22, 23, 24],
      toonTint: [25, 26, 27, 28],
    };
    expect(model.morphs).toMatchObject([
      { name: 'あ', panel: 'mouth', kind: 'vertex', vertices: Uint32Array.of(4), offsets: floats(1, 2, 3) },
      { panel: 'other', kind: 'group', morphs: Int32Array.of(0, 2), ratios: floats(0.5, 2) },
      { kind: 'bone', bones: Int32Array.of(1), translations: floats(1, 2, 3), rotations: floats(4, 5, 6, 7) },
      { kind: 'uv', channel: 0, vertices: Uint32Array.of(1), offsets: floats(1, 2, 3, 4) },
      { kind: 'uv', channel: 1, vertices: Uint32Array.of(2), offsets: floats(5, 6, 7, 8) },
      { kind: 'material', entries: [materialEntry] },
      { kind: 'flip', morphs: Int32Array.of(3), ratios: floats(1) },
      { kind: 'impulse', entries: [{ rigidBody: 1, local: true, velocity: [1, 2, 3], torque: [4, 5, 6] }] },
    ]);
    const items = [
      { kind: 'morph', index: 7 },
      { kind: 'bone', index: 2 },
    ];
    expect(model.displayFrames).toEqual([{ name: '表情', englishName: 'Exp', special: true, items }]);
  });

  test('reads bodies, joints and soft bodies', () => {
    expect(model.rigidBodies[1]).toMatchObject({ name: '体', bone: 1, group: 3, mask: 0xfff7, ...BODY_NUMBERS });
    expect(model.rigidBodies[1]).toMatchObject({ shape: 'capsule', mode: 'simulatedRotation' });
    expect(model.joints).toEqual([
      { name: '節', englishName: '', kind: 'hinge', bodyA: 0, bodyB: 1, ...JOINT_NUMBERS },
    ]);
    expect(model.softBodies).toEqual([
      {
        name: '旗',
        englishName: '',
        shape: 'rope',
        material: 0,
        group: 2,
        mask: 0xff00,
        bendingLinks: true,
        clusters: false,
        shuffleLinks: true,
        bendingDistance: 2,
        clusterCount: 8,
        totalMass: 1.5,
        margin: 0.25,
        aeroModel: 4,
        config: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
        clusterConfig: [13, 14, 15, 16, 17, 18],
        iterations: [5, 6, 7, 8],
        stiffness: [19, 20, 21],
        anchors: [{ rigidBody: 1, vertex: 2, near: true }],
        pinnedVertices: Uint32Array.of(0, 3),
      },
    ]);
  });

  test('is read from a Buffer at a byte offset, which the result does not hold on to', () => {
    const buffer = Buffer.from(bytesOf(1, 2, 3, [...pmxFile(EVERY_RECORD)], 4)).subarray(3, -1);
    const again = readModel(buffer);
    buffer.fill(0xff);
    expect(again).toEqual(model);
  });
});

describe('what real files hold', () => {
  test('one-byte vertex indices are unsigned, and a bone index of 0xFF is none', () => {
    const vertices = zeros(200).map(() => vertex());
    const morphs = [morph(1, [199, f32(1, 2, 3)])];
    const materials = [material({ indexCount: 3 })];
    const model = readModel(pmxFile({ vertices, indices: [0, 128, 199], materials, bones: [bone(0xff)], morphs }));
    expect(model.indices).toEqual(Uint32Array.of(0, 128, 199));
    expect(model.morphs[0]).toMatchObject({ vertices: Uint32Array.of(199) });
    expect(model.bones[0].parent).toBe(-1);
    expect(model.diagnostics).toEqual([]);
  });

  test.each([
    [2, u16],
    [4, u32],
  ])('indices of %i bytes', (size, index) => {
    const file = pmxFile({
      settings: [1, 0, size, 1, 1, size, 1, 1],
      vertices: [vertex([0, index(1)]), vertex([1, index(0, -1), f32(1)])],
      indices: [index(1), index(0), index(1)],
      materials: [material({ indexCount: 3 })],
      bones: [bone(index(-1), 1, index(1)), bone(index(0), 1, index(-1))],
      morphs: [morph(1, [index(1), f32(0.1, 2, 3)])],
    });
    expect(readModel(file)).toMatchObject({
      vertices: { boneIndices: Uint16Array.of(1, ...zeros(7)), sdef: null },
      indices: Uint32Array.of(1, 0, 1),
      bones: [{ parent: -1, tail: 1 }, { parent: 0 }],
      morphs: [{ vertices: Uint32Array.of(1), offsets: floats(0.1, 2, 3) }],
      diagnostics: [],
    });
  });

  test('UTF-16 text, an odd fourth signature byte and more than eight settings', () => {
    const info = ['初音𠮷', '', '', ''].map((value) => text(value, 'utf16le'));
    const file = pmxFile({ signature: 'PMX\x10', settings: [0, 0, 1, 1, 1, 1, 1, 1, 9, 9], info });
    expect(readModel(file)).toMatchObject({ name: '初音𠮷', diagnostics: [] });
  });

  test('no vertices, a body with no bone, and a 2.1 file that ends after the joints', () => {
    const model = readModel(pmxFile({ version: 2.1, bodies: [body({ bone: -1 })] }));
    expect(model).toMatchObject({ vertices: { count: 0 }, rigidBodies: [{ bone: -1 }], diagnostics: [] });
  });

  test('trailing bytes are reported', () => {
    expect(codesOf(readModel(pmxFile({ tail: u32(0) })))).toEqual(['trailing-bytes']);
  });
});

describe('errors', () => {
  const errorFor = (bytes: Uint8Array) => errorOf(() => readModel(bytes, { name: 'a.pmx' }));

  test('a signature tells the format', () => {
    const signatures = ['PMX ', 'Pmd\0', 'BPMX', 'BVMD', 'PK\x03\x04', 'PM', ''];
    const formats = signatures.map((signature) => modelFormat(bytesOf(ascii(signature))));
    expect(formats).toEqual(['pmx', 'pmd', 'bpmx', null, null, null, null]);
  });

  test('a web page is no model', () => {
    expect(errorFor(bytesOf(ascii('<!doctype html>')))).toEqual({
      code: 'not-a-model',
      message: expect.stringMatching(/^a\.pmx/),
    });
  });

  test('PMX 1.0 is refused by its version', () => {
    const error = errorFor(pmxFile({ signature: 'Pmx ', version: 1 }));
    expect(error).toEqual({ code: 'unsupported-version', message: expect.stringContaining('a.pmx is PMX 1.0') });
  });

  test('a file that is cut short names the place', () => {
    // 33 bytes of header, five counts, one bone of 28 bytes, and 10 bytes of the next.
    expect(errorFor(pmxFile({ bones: [bone(), bone()] }).subarray(0, 91))).toEqual({
      code: 'truncated-file',
      message: 'a.pmx ends at byte 91, inside bone 1. Download or unpack it again.',
    });
  });

  test.each([
    ['vertex 1', { vertices: [vertex(), vertex([5, 0])] }],
    ['morph 0', { morphs: [morph(11)] }],
    ['the header', { settings: [1, 0, 3, 1, 1, 1, 1, 1] }],
    ['the header', { settings: [1, 5, 1, 1, 1, 1, 1, 1] }],
    ['texture 0', { textures: [u32(-1)] }],
  ])('a value that decides the layout of %s must be known', (place, parts) => {
    expect(errorFor(pmxFile(parts))).toEqual({ code: 'damaged-file', message: expect.stringContaining(place) });
  });

  test('a count that the file cannot hold is refused before anything is allocated', () => {
    const file = bytesOf([...pmxFile().subarray(0, 33)], u32(2 ** 31 - 1), zeros(100));
    expect(errorFor(file)).toEqual({ code: 'truncated-file', message: expect.stringContaining('the vertex list') });
  });

  test('a count past its limit is refused', () => {
    expect(errorFor(pmxFile({ textures: Array(20_001).fill(u32(0)) }))).toEqual({
      code: 'model-too-large',
      message: expect.stringContaining('texture count is 20001, and the limit is 20000'),
    });
  });

  test('a limit counts the entries of all lists together', () => {
    const frame = [zeros(9), u32(100_001), zeros(200_002)];
    expect(errorFor(pmxFile({ bones: [bone()], frames: [frame, frame] })).code).toBe('model-too-large');
  });
});
