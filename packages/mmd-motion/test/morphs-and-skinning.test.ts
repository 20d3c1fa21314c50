import { SkinKind } from '@scope/mmd-formats';
import { MaterialMorpher, MorphMixer, morphBones, sdefCentres, skinVertices, VertexMorpher } from '@scope/mmd-motion';
import { boneMorph, groupMorph, material, materialMorph, vertexMorph } from '@scope/testkit';
import { describe, expect, test } from 'vitest';

const close = (values) => values.map((value) => expect.closeTo(value, 4));

function mix(morphs, weights) {
  const mixer = new MorphMixer(morphs);
  mixer.resolve(weights);
  return mixer;
}

describe('morphs', () => {
  const plain = [vertexMorph('a', [0], [1, 0, 0]), vertexMorph('b', [0], [0, 1, 0])];

  test("a group adds to its members' own weights, and skips the groups among them", () => {
    const morphs = [
      ...plain,
      groupMorph('inner', [[1, 1]]),
      groupMorph('outer', [
        [0, 0.5],
        [2, 1],
      ]),
    ];
    expect([...mix(morphs, [0.25, 0, 0, 2]).effective.subarray(0, 2)]).toEqual([1.25, 0]);
  });

  test.each([
    [0.3, [0.125, 0]],
    [0.34, [0.5, 0]],
    [0.67, [0.125, 0.75]],
    [9, [0.125, 0.75]],
  ])('a flip at %d overwrites one weight, alone or inside a group', (weight, expected) => {
    const morphs = [
      ...plain,
      groupMorph(
        'flip',
        [
          [0, 0.5],
          [1, 0.75],
        ],
        'flip',
      ),
      groupMorph('group', [[2, 0.5]]),
    ];
    expect([...mix(morphs, [0.125, 0, weight, 0]).effective.subarray(0, 2)]).toEqual(expected);
    expect([...mix(morphs, [0.125, 0, 0, weight * 2]).effective.subarray(0, 2)]).toEqual(expected);
  });

  test('vertices come back to rest exactly', () => {
    const rest = Float32Array.of(0.1, 0.2, 0.3);
    const [morpher, values] = [new VertexMorpher(plain, 'position', rest), rest.slice()];
    for (let step = 1; step <= 100; step++) morpher.apply(Float32Array.of(step * 0.37, -2), values);
    expect([...values]).toEqual(close([37.1, -1.8, 0.3]));
    morpher.apply(new Float32Array(2), values);
    expect(values).toEqual(rest);
  });

  test('a bone morph takes its share of the turn along the short arc', () => {
    const [translation, rotation] = [
      [0, 0, 0],
      [0, 0, 0, 1],
    ];
    morphBones(mix([boneMorph('m', 0, [2, 0, 0], [0, -Math.SQRT1_2, 0, -Math.SQRT1_2])], [0.5]), translation, rotation);
    expect([...translation, ...rotation]).toEqual(close([1, 0, 0, 0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8)]));
  });

  test('a material is its base times the factors, plus the offsets; a morph applied twice multiplies twice', () => {
    const morphs = [
      materialMorph('add', { material: -1, operation: 'add', edgeSize: 4 }),
      materialMorph('multiply', { material: 1, operation: 'multiply', edgeSize: 0 }),
      groupMorph('again', [[1, 0.5]]),
    ];
    const morpher = new MaterialMorpher([material({ edgeSize: 8 }), material({ edgeSize: 8 })]);
    morpher.apply(mix(morphs, [0.25, 0.5, 1]));
    expect([0, 1].map((index) => morpher.read(index).material.edgeSize)).toEqual([9, 3]);
  });
});

// The second bone turns 90° about z around (0, 2, 0).
test.each([
  ['BDEF2', SkinKind.Bdef2, [0.25, 2.75, 0], Math.atan(3)],
  ['SDEF', SkinKind.Sdef, [0.24206, 2.78325, 0], (0.75 * Math.PI) / 2],
  ['QDEF', SkinKind.Qdef, [0.36809, 2.92979, 0], Math.atan2(0.92979, 0.36809)],
])('%s skinning', (_, kind, expected, turn) => {
  const vertices = {
    count: 1,
    skinKinds: Uint8Array.of(kind),
    boneIndices: Uint16Array.of(0, 1, 0, 0),
    boneWeights: Float32Array.of(0.25, 0.75, 0, 0),
    sdef: Float32Array.of(0, 2, 0, 0, 1, 0, 0, 2.5, 0),
  };
  const matrices = [
    [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 2, 2, 0, 1],
  ].flat();
  const [position, normal] = [Float32Array.of(1, 2, 0), Float32Array.of(1, 0, 0)];
  skinVertices({ ...vertices, centres: sdefCentres(vertices) }, matrices, position, normal);
  expect([...position, ...normal]).toEqual(close([...expected, Math.cos(turn), Math.sin(turn), 0]));
});
