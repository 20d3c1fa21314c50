import { mirrorTriangles, mirrorVectors, srgbToLinear } from '@scope/mmd-core';
import { type ModelData, SkinKind } from '@scope/mmd-formats';
import type { Skin } from '@scope/mmd-motion';
import { BufferAttribute, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { VertexFeatures } from '../backend.ts';
import { weakCache } from '../weak-cache.ts';

export type Attributes = Record<string, BufferAttribute | InterleavedBufferAttribute>;

/** How far inside its surface a PMD vertex with no edge keeps the outline. */
const PMD_EDGE_INSET = 0.005;

export function sphericalSkinningOf({ skinKinds }: Skin): VertexFeatures['sphericalSkinning'] {
  return skinKinds.includes(SkinKind.Qdef) ? 'qdef' : skinKinds.includes(SkinKind.Sdef) && 'sdef';
}

export function createIndex({ indices, vertices }: ModelData): BufferAttribute {
  // 65535 would restart the primitive.
  return new BufferAttribute(mirrorTriangles(vertices.count < 0xffff ? new Uint16Array(indices) : indices.slice()), 1);
}

/**
 * Skin kind, edge scale less 1, edge inset, and outline slot. All are 0 for an ordinary vertex, which is also what a
 * shader reads from a mesh that lacks the attribute.
 */
function createVertexTraits({ vertices, format }: ModelData, slots: Uint8Array): Float32Array {
  const { count, skinKinds, edgeScales } = vertices;
  const traits = new Float32Array(count * 4);
  for (let vertex = 0; vertex < count; vertex++) {
    traits[vertex * 4] = skinKinds[vertex];
    traits[vertex * 4 + 1] = edgeScales[vertex] - 1;
    if (format === 'pmd' && edgeScales[vertex] === 0) traits[vertex * 4 + 2] = PMD_EDGE_INSET;
    traits[vertex * 4 + 3] = slots[vertex];
  }
  return traits;
}

/** Only an upload reads our own attributes, so their arrays need not stay in memory, unless an app changes one. */
function holdWeakly<Holder extends object>(create: (array: Float32Array) => Holder, get: () => Float32Array): Holder {
  const holder = create(get());
  const keep = (array: unknown, version: number): unknown =>
    Object.defineProperties(holder, {
      array: { value: array, writable: true },
      version: { value: version, writable: true },
    });
  return Object.defineProperties(holder, {
    // `WebGPURenderer` assigns the same array back.
    array: { get, set: (array) => array === get() || keep(array, 0) },
    version: { get: () => 0, set: (version) => keep(get(), version) },
  });
}

/** A model's vertex attributes in three's space. Those that need no converting share `data`'s arrays. */
export function createAttributes(data: ModelData, skin: Skin, outlineSlots: Uint8Array): Attributes {
  const { vertices, materials } = data;
  const attributes: Attributes = {
    position: new BufferAttribute(mirrorVectors(vertices.positions.slice()), 3),
    normal: new BufferAttribute(mirrorVectors(vertices.normals.slice()), 3),
    uv: new BufferAttribute(vertices.uvs, 2),
    skinIndex: new BufferAttribute(vertices.boneIndices, 4),
    skinWeight: new BufferAttribute(vertices.boneWeights, 4),
    mmdVertex: holdWeakly(
      (array) => new BufferAttribute(array, 4),
      weakCache(() => createVertexTraits(data, outlineSlots)),
    ),
  };
  if (sphericalSkinningOf(skin)) {
    // Interleaved, because WebGPU allows only eight vertex buffers.
    const centres = holdWeakly(
      (array) => new InterleavedBuffer(array, 9),
      () => skin.centres as Float32Array,
    );
    ['mmdSdefC', 'mmdSdefC0', 'mmdSdefC1'].forEach((name, i) => {
      attributes[name] = new InterleavedBufferAttribute(centres, 3, i * 3);
    });
  }
  const [additionalUv] = vertices.additionalUvs;
  if (additionalUv && materials.some(({ sphereMode }) => sphereMode === 'subTexture')) {
    attributes.mmdUv1 = new BufferAttribute(additionalUv, 4);
  }
  if (additionalUv && materials.some(({ hasVertexColor }) => hasVertexColor)) {
    attributes.color = new BufferAttribute(linearColors(additionalUv, new Float32Array(additionalUv.length)), 4);
    attributes.mmdUv1 ??= new BufferAttribute(additionalUv, 4);
  }
  return attributes;
}

/** three.js takes vertex colours to be linear. */
export function linearColors(stored: ArrayLike<number>, target: Float32Array): Float32Array {
  for (let i = 0; i < stored.length; i++) target[i] = i % 4 === 3 ? stored[i] : srgbToLinear(stored[i]);
  return target;
}
