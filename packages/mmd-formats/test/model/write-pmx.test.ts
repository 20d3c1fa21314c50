import { type ModelData, readModel, SkinKind, writePmx } from '@scope/mmd-formats';
import { ball, bone, groupMorph, modelOf, quad, uvMorph, vertexMorph } from '@scope/testkit';
import { expect, test } from 'vitest';
import { errorOf } from './expectations.ts';
import { f32, u32, zeros } from './fields.ts';
import { EVERY_RECORD, pmxFile, text, vertex } from './pmx-file.ts';

type Change = (model: ModelData) => unknown;

function write(change: Change): Uint8Array {
  const model = modelOf(quad());
  change(model);
  return writePmx(model);
}

test('writes the bytes that the format asks for, in UTF-16', () => {
  const info = ['ミク', '', '', 'x'].map((value) => text(value, 'utf16le'));
  const morphs = [[u32(0, 0), 2, 1, u32(1), 0, f32(1, 2, 3)]];
  const file = pmxFile({ settings: [0, 0, 1, 1, 1, 1, 1, 1], info, vertices: [vertex([0, -1])], morphs });
  expect(writePmx(readModel(file))).toEqual(file);
});

test('keeps every kind of record', () => {
  const model = readModel(pmxFile(EVERY_RECORD));
  expect(readModel(writePmx(model))).toEqual(model);
});

test.each([
  [127, 1],
  [128, 2],
])('%i bones take indices of %i bytes', (count, size) => {
  const file = write((model) => Object.assign(model, { bones: zeros(count).map(() => bone('')) }));
  expect([...file.subarray(11, 17)]).toEqual([1, 1, 1, size, 1, 1]);
});

test.each([
  [255, 1],
  [256, 2],
  [65_535, 2],
  [65_536, 4],
])('%i vertices take indices of %i bytes', (count, size) => {
  const model = modelOf(ball());
  const floats = (each: number) => new Float32Array(count * each).fill(1);
  model.vertices = {
    ...model.vertices,
    ...{ count, positions: floats(3), normals: floats(3), uvs: floats(2), edgeScales: floats(1) },
    skinKinds: new Uint8Array(count),
    boneIndices: new Uint16Array(count * 4),
    boneWeights: new Float32Array(count * 4),
  };
  model.indices.fill(count - 1);
  const file = writePmx(model);
  expect([file[11], readModel(file).indices[0]]).toEqual([size, count - 1]);
});

test.each<[string, number, Change]>([
  ['a plain model', 2, () => {}],
  ['QDEF', 2.1, ({ vertices }) => vertices.skinKinds.fill(SkinKind.Qdef)],
  ['lines', 2.1, ({ materials }) => Object.assign(materials[0], { primitive: 'lines' })],
  ['a flip morph', 2.1, ({ morphs }) => morphs.push(groupMorph('', [], 'flip'))],
])('%s is version %d', (_, version, change) => {
  expect([...write(change).subarray(4, 8)]).toEqual(f32(version));
});

test.each<[string, Change]>([
  ['index 2 refers to vertex 4', ({ indices }) => indices.fill(4, 2)],
  ['bone 1 refers to bone 2', ({ bones }) => bones.push(bone('', [0, 0, 0], { parent: 2 }))],
  ['vertex 1 holds NaN', ({ vertices }) => vertices.positions.fill(NaN, 3)],
  ['bone 0 holds 1e+39', ({ bones }) => bones[0].position.fill(1e39)],
  ['bone 0 holds 0.5', ({ bones }) => Object.assign(bones[0], { layer: 0.5 })],
  ['has 2 values in uvs and needs 8', ({ vertices }) => Object.assign(vertices, { uvs: new Float32Array(2) })],
  ['vertex 0 has more weights', ({ vertices }) => vertices.boneWeights.fill(0.25)],
  ['vertex 0 is SDEF', ({ vertices }) => vertices.skinKinds.fill(SkinKind.Sdef)],
  ['its materials take 9', ({ materials }) => Object.assign(materials[0], { indexCount: 9 })],
  ['material 0 holds shiny', ({ materials }) => Object.assign(materials[0], { sphereMode: 'shiny' })],
  ['texture 0 embeds its image', ({ textures }) => textures.push({ path: 'a.png', bytes: new Uint8Array(1) })],
  ['morph 0 holds 1', ({ morphs }) => morphs.push(uvMorph('', [0], [0, 0, 0, 0], 1))],
  ['morph 0 refers to vertex 9', ({ morphs }) => morphs.push(vertexMorph('', [9], [0, 0, 0]))],
])('refuses a model where %s', (finding, change) => {
  expect(errorOf(() => write(change))).toEqual({ code: 'unwritable-model', message: expect.stringContaining(finding) });
});
