import { type ModelData, SkinKind, type VertexData } from '@scope/mmd-formats';
import fc from 'fast-check';

const float = fc.float({ noNaN: true, noDefaultInfinity: true });
const int = fc.integer();
const flag = fc.boolean();
const text = fc.string({ unit: 'grapheme', maxLength: 4 });
const named = { name: text, englishName: text };
const one = fc.constantFrom;
const exactly = <T>(length: number, item: fc.Arbitrary<T>) => fc.array(item, { minLength: length, maxLength: length });
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 });
const floats = (length: number, item = float) => exactly(length, item).map((values) => Float32Array.from(values));
const [vec3, vec4] = [exactly(3, float), exactly(4, float)];
const below = (count: number) => fc.nat(count - 1);
const belowOrNone = (count: number) => fc.integer({ min: -1, max: count - 1 });
const record = <T>(fields: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record<T>(fields, { noNullPrototype: true });
const each = <T>(item: fc.Arbitrary<T>, keys: string) => Object.fromEntries(keys.split(' ').map((key) => [key, item]));

/** By skin kind. Each is exact in binary, so that reading has nothing to round. */
const WEIGHTS = [
  [1, 0, 0, 0],
  [0.25, 0.75, 0, 0],
  [0.5, 0.125, 0.125, 0.25],
  [0.625, 0.375, 0, 0],
  [0.5, 0, 0.5, 0],
];

function anyVertices(count: number, sets: number, boneCount: number): fc.Arbitrary<VertexData> {
  return record({
    count: one(count),
    positions: floats(count * 3),
    normals: floats(count * 3, float.filter(Boolean)),
    uvs: floats(count * 2),
    additionalUvs: exactly(sets, floats(count * 4)),
    kinds: exactly(count, below(5)),
    bones: exactly(count * 4, below(boneCount)),
    sdef: floats(count * 9),
    edgeScales: floats(count),
  }).map(({ kinds, bones, sdef, ...rest }) => {
    const boneWeights = Float32Array.from(kinds.flatMap((kind) => WEIGHTS[kind]));
    const isSdef = (i: number) => kinds[Math.floor(i / 9)] === SkinKind.Sdef;
    return {
      ...rest,
      skinKinds: Uint8Array.from(kinds),
      boneIndices: Uint16Array.from(bones, (bone, slot) => (boneWeights[slot] ? bone : 0)),
      boneWeights,
      sdef: kinds.includes(SkinKind.Sdef) ? sdef.map((value, i) => (isSdef(i) ? value : 0)) : null,
    };
  });
}

const colours = {
  diffuse: vec4,
  specular: vec3,
  specularPower: float,
  ambient: vec3,
  edgeColor: vec4,
  edgeSize: float,
};

function anyMaterial(sets: number) {
  const sphere = fc.oneof(
    one({ sphereTexture: -1, sphereMode: 'off' }),
    record({ sphereTexture: below(2), sphereMode: one('off', 'multiply', 'add', 'subTexture') }),
  );
  const toon = fc.oneof(
    record({ toonTexture: belowOrNone(2), sharedToon: one(-1) }),
    record({ toonTexture: one(-1), sharedToon: below(10) }),
  );
  const rest = record({
    ...named,
    ...colours,
    ...each(flag, 'doubleSided castsGroundShadow castsShadow receivesShadow hasEdge'),
    hasVertexColor: sets ? flag : one(false),
    primitive: one('triangles', 'lines', 'points'),
    texture: belowOrNone(2),
    memo: text,
    indexCount: one(3),
  });
  return fc.tuple(rest, sphere, toon).map((parts) => Object.assign({}, ...parts));
}

/** Parents and append sources come earlier, so that there is no cycle. */
function anyBone(index: number, count: number) {
  const append = record({ source: below(index || 1), ratio: float, rotation: flag, translation: flag, local: flag });
  const link = record({ bone: below(count), limits: fc.option(record({ min: vec3, max: vec3 })) });
  return record({
    ...named,
    ...each(flag, 'rotatable movable visible operable afterPhysics'),
    position: vec3,
    parent: belowOrNone(index),
    layer: int,
    tail: fc.oneof(belowOrNone(count), vec3),
    append: append.map((value) => (index && (value.rotation || value.translation) ? value : null)),
    fixedAxis: fc.option(vec3, { freq: 2 }),
    localAxes: fc.option(record({ x: vec3, z: vec3 }), { freq: 2 }),
    externalParentKey: fc.option(int, { freq: 2 }),
    ik: fc.option(record({ effector: below(count), loopCount: int, unitAngle: float, links: few(link) })),
  });
}

/** A group's members come earlier, so that there is no cycle. */
function anyMorph(index: number, vertexCount: number, sets: number, boneCount: number) {
  const base = { ...named, panel: one('system', 'brow', 'eye', 'mouth', 'other') };
  const materialEntry = record({
    ...colours,
    ...each(vec4, 'textureTint sphereTint toonTint'),
    material: belowOrNone(2),
    operation: one('multiply', 'add'),
  });
  const impulse = record({ rigidBody: below(2), local: flag, velocity: vec3, torque: vec3 });
  return below(4).chain((length) => {
    const signed = (count: number, n = length) => exactly(n, below(count)).map((values) => Int32Array.from(values));
    const vertices = signed(vertexCount).map((values) => new Uint32Array(values));
    const members = index && length;
    return fc.oneof(
      record({ ...base, kind: one('group', 'flip'), morphs: signed(index || 1, members), ratios: floats(members) }),
      record({ ...base, kind: one('vertex'), vertices, offsets: floats(length * 3) }),
      record({ ...base, kind: one('uv'), channel: fc.nat(sets), vertices, offsets: floats(length * 4) }),
      record({
        ...base,
        kind: one('bone'),
        bones: signed(boneCount),
        translations: floats(length * 3),
        rotations: floats(length * 4),
      }),
      record({ ...base, kind: one('material'), entries: few(materialEntry) }),
      record({ ...base, kind: one('impulse'), entries: few(impulse) }),
    );
  });
}

function anyPhysics(vertexCount: number, boneCount: number) {
  const collider = { ...named, group: below(16), mask: below(0x10000) };
  const body = record({
    ...collider,
    ...each(vec3, 'size position rotation'),
    ...each(float, 'mass linearDamping angularDamping restitution friction'),
    bone: belowOrNone(boneCount),
    shape: one('sphere', 'box', 'capsule'),
    mode: one('followBone', 'simulated', 'simulatedRotation'),
  });
  const joint = record({
    ...named,
    ...each(vec3, 'position rotation linearMin linearMax angularMin angularMax linearSpring angularSpring'),
    kind: one('spring6Dof', '6Dof', 'pointToPoint', 'coneTwist', 'slider', 'hinge'),
    bodyA: one(1),
    bodyB: one(0),
  });
  const softBody = record({
    ...collider,
    ...each(flag, 'bendingLinks clusters shuffleLinks'),
    ...each(int, 'bendingDistance clusterCount aeroModel'),
    ...each(float, 'totalMass margin'),
    shape: one('mesh', 'rope'),
    material: belowOrNone(2),
    config: exactly(12, float),
    clusterConfig: exactly(6, float),
    iterations: exactly(4, int),
    stiffness: vec3,
    anchors: few(record({ rigidBody: below(2), vertex: below(vertexCount), near: flag })),
    pinnedVertices: few(below(vertexCount)).map((values) => Uint32Array.from(values)),
  });
  return { rigidBodies: exactly(2, body), joints: few(joint), softBodies: few(softBody) };
}

/** Any sound model with two textures, two materials, two bodies and three morphs. */
export const anyModel = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.nat(4), fc.integer({ min: 1, max: 4 }))
  .chain(([vertexCount, sets, boneCount]) =>
    record({
      ...named,
      format: one('pmx'),
      comment: text,
      englishComment: text,
      vertices: anyVertices(vertexCount, sets, boneCount),
      indices: exactly(6, below(vertexCount)).map((values) => Uint32Array.from(values)),
      textures: exactly(2, record({ path: text })),
      materials: exactly(2, anyMaterial(sets)),
      bones: fc.tuple(...Array.from({ length: boneCount }, (_, index) => anyBone(index, boneCount))),
      morphs: fc.tuple(...[0, 1, 2].map((index) => anyMorph(index, vertexCount, sets, boneCount))),
      displayFrames: few(
        record({ ...named, special: flag, items: few(record({ kind: one('bone', 'morph'), index: one(0) })) }),
      ),
      ...anyPhysics(vertexCount, boneCount),
      diagnostics: fc.constant([]),
    }),
  ) as unknown as fc.Arbitrary<ModelData>;
