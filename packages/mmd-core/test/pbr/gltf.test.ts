import { type GltfMaterial, gltfMaterialChanges, gltfToPbr, Mapping, type MappingOptions } from '@scope/mmd-core/pbr';
import { png, type Texel } from '@scope/testkit';
import { expect, test } from 'vitest';
import { expectNear, texelOf } from './helpers.ts';

/** A texel of `null` stands for an image that cannot be decoded. */
async function changesOf(material: GltfMaterial, texels: (Texel | null)[] = [], options?: MappingOptions) {
  const textures = texels.map((_, source) => ({ source, sampler: 0 }));
  const json = { materials: [material], textures, images: texels.map(() => ({})), samplers: [{ wrapS: 33648 }] };
  const readImage = async (index: number) => (texels[index] ? png('', texels[index]).bytes : new Uint8Array(9));
  const mapping = new Mapping(options);
  return { ...(await gltfMaterialChanges({ json, readImage }, 0, mapping)), diagnostics: mapping.diagnostics };
}

test('core glTF keeps its values and its defaults', () => {
  expect(gltfToPbr({})).toMatchObject({
    color: [1, 1, 1],
    metalness: 1,
    roughness: 1,
    alphaTest: 0,
    transparent: false,
    depthWrite: true,
  });
  expect(gltfToPbr({ alphaMode: 'MASK' })).toMatchObject({ alphaTest: 0.5, transparent: false });
  expect(gltfToPbr({ alphaMode: 'BLEND', alphaCutoff: 0.2 })).toMatchObject({
    alphaTest: 0,
    transparent: true,
    depthWrite: false,
  });
  const packed = { index: 1, texCoord: 1 };
  const pbr = gltfToPbr({
    pbrMetallicRoughness: {
      baseColorFactor: [0.1, 0.2, 0.3, 0.4],
      metallicFactor: 0,
      metallicRoughnessTexture: packed,
    },
    occlusionTexture: { index: 2, strength: 0.6 },
    normalTexture: { index: 3, scale: 2 },
    doubleSided: true,
    extensions: { KHR_materials_unlit: {} },
  });
  expect(pbr).toMatchObject({
    color: [0.1, 0.2, 0.3],
    opacity: 0.4,
    metalness: 0,
    metalnessMap: packed,
    roughnessMap: packed,
  });
  expect(pbr).toMatchObject({
    aoMap: { index: 2 },
    aoMapIntensity: 0.6,
    normalScale: 2,
    doubleSided: true,
    unlit: true,
  });
});

test('specular-glossiness factors use the Khronos formula, whatever the option', async () => {
  const extension = { diffuseFactor: [0.5, 0.5, 0.5, 0.25], specularFactor: [0.2, 0.2, 0.2], glossinessFactor: 0.75 };
  const changes = await changesOf({ extensions: { KHR_materials_pbrSpecularGlossiness: extension as never } }, [], {
    formula: 'azure',
  });
  expectNear([changes.metalness ?? -1, ...(changes.color ?? [])], [0.292, 0.588, 0.588, 0.588], 0.002);
  expect(changes).toMatchObject({ roughness: 0.25, opacity: 0.25, map: null, roughnessMap: null });
});

test('specular-glossiness maps are baked in the diffuse map’s place, with the colour under a glossiness of 0', async () => {
  const diffuseTexture = {
    index: 0,
    extensions: { KHR_texture_transform: { offset: [0.5, 0], scale: [2, 3], texCoord: 1 } },
  };
  const extensions = {
    KHR_materials_pbrSpecularGlossiness: { diffuseTexture, specularGlossinessTexture: { index: 1, texCoord: 1 } },
  };
  const changes = await changesOf({ extensions }, [
    [153, 51, 26, 77],
    [128, 128, 128, 0],
  ]);
  expectNear(texelOf(changes.map), [192, 111, 101, 77], 1);
  expectNear(texelOf(changes.metalnessMap).slice(1), [255, 148], 1);
  expect(changes.map?.placement).toMatchObject({
    uvSet: 1,
    transform: [2, 0, 0, 3, 0.5, 0],
    wrap: ['mirror', 'repeat'],
  });
});

test('packed maps come out as occlusion, roughness, metalness, and normals get their z', async () => {
  const unpack = (packing: object, texel: Texel | null) =>
    changesOf({ extensions: { MSFT_packing_occlusionRoughnessMetallic: packing } }, [texel]);
  const plain = await unpack({ occlusionRoughnessMetallicTexture: { index: 0 } }, [10, 20, 30]);
  const reordered = await unpack({ roughnessMetallicOcclusionTexture: { index: 0 } }, [20, 30, 10]);
  for (const { aoMap, roughnessMap, metalnessMap } of [plain, reordered]) {
    expect([texelOf(aoMap)[0], texelOf(roughnessMap)[1], texelOf(metalnessMap)[2]]).toEqual([10, 20, 30]);
  }
  // x = 0.6 leaves z = 0.8.
  expectNear(texelOf((await unpack({ normalTexture: { index: 0 } }, [204, 128, 0])).normalMap), [204, 128, 230], 1);
  expect(await unpack({ occlusionRoughnessMetallicTexture: { index: 0 } }, null)).toEqual({
    diagnostics: [expect.objectContaining({ code: 'not-an-image' })],
  });
});

test('an ignored map is removed before the bake, and a material with no name goes by its index', async () => {
  const extension = {
    diffuseFactor: [0.5, 0.5, 0.5, 1],
    specularFactor: [0.2, 0.2, 0.2],
    specularGlossinessTexture: { index: 0 },
  };
  const overrides = [{ name: '#0', ignoreTextureMaps: ['SpecularGlossinessMap', 'NormalMap'] as const }];
  const changes = await changesOf({ extensions: { KHR_materials_pbrSpecularGlossiness: extension as never } }, [[0]], {
    overrides,
  });
  expect(changes).toMatchObject({ metalness: expect.closeTo(0.292, 2), map: null, normalMap: null });
});
