import type { BoneData, MaterialData, MaterialMorphEntry, MorphData, Vec3, Vec4 } from '@scope/mmd-formats';

/** A matt white material with no texture, toon or edge. */
export function material(fields: Partial<MaterialData> = {}): MaterialData {
  return {
    name: '',
    englishName: '',
    diffuse: [1, 1, 1, 1],
    specular: [0, 0, 0],
    specularPower: 5,
    ambient: [0.5, 0.5, 0.5],
    doubleSided: false,
    castsGroundShadow: true,
    castsShadow: true,
    receivesShadow: true,
    hasEdge: false,
    hasVertexColor: false,
    primitive: 'triangles',
    edgeColor: [0, 0, 0, 1],
    edgeSize: 1,
    texture: -1,
    sphereTexture: -1,
    sphereMode: 'off',
    toonTexture: -1,
    sharedToon: -1,
    memo: '',
    indexCount: 0,
    ...fields,
  };
}

export function bone(name: string, position: Vec3 = [0, 0, 0], fields: Partial<BoneData> = {}): BoneData {
  return {
    name,
    englishName: '',
    position,
    parent: -1,
    layer: 0,
    tail: -1,
    rotatable: true,
    movable: true,
    visible: true,
    operable: true,
    afterPhysics: false,
    append: null,
    fixedAxis: null,
    localAxes: null,
    externalParentKey: null,
    ik: null,
    ...fields,
  };
}

const named = (name: string) => ({ name, englishName: '', panel: 'other' as const });

export function vertexMorph(name: string, vertices: number[], offset: Vec3): MorphData {
  const offsets = Float32Array.from(vertices.flatMap(() => offset));
  return { ...named(name), kind: 'vertex', vertices: Uint32Array.from(vertices), offsets };
}

export function uvMorph(name: string, vertices: number[], offset: Vec4, channel = 0): MorphData {
  const offsets = Float32Array.from(vertices.flatMap(() => offset));
  return { ...named(name), kind: 'uv', channel, vertices: Uint32Array.from(vertices), offsets };
}

export function boneMorph(name: string, index: number, translation: Vec3, rotation: Vec4 = [0, 0, 0, 1]): MorphData {
  return {
    ...named(name),
    kind: 'bone',
    bones: Int32Array.of(index),
    translations: Float32Array.from(translation),
    rotations: Float32Array.from(rotation),
  };
}

export function groupMorph(name: string, members: [number, number][], kind: 'group' | 'flip' = 'group'): MorphData {
  const morphs = Int32Array.from(members, ([morph]) => morph);
  return { ...named(name), kind, morphs, ratios: Float32Array.from(members, ([, ratio]) => ratio) };
}

/** The fields that an entry leaves out change nothing. */
export function materialMorph(
  name: string,
  ...entries: (Partial<MaterialMorphEntry> & Pick<MaterialMorphEntry, 'material' | 'operation'>)[]
): MorphData {
  const complete = entries.map((entry): MaterialMorphEntry => {
    const n = entry.operation === 'multiply' ? 1 : 0;
    return {
      diffuse: [n, n, n, n],
      specular: [n, n, n],
      specularPower: n,
      ambient: [n, n, n],
      edgeColor: [n, n, n, n],
      edgeSize: n,
      textureTint: [n, n, n, n],
      sphereTint: [n, n, n, n],
      toonTint: [n, n, n, n],
      ...entry,
    };
  });
  return { ...named(name), kind: 'material', entries: complete };
}
