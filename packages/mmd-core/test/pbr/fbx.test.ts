import { openSource } from '@scope/mmd-core';
import { FbxFile, Mapping, type MappingOptions, mapFbxMaterials } from '@scope/mmd-core/pbr';
import { MMDError } from '@scope/mmd-formats';
import { type FbxOptions, fbxFile, namedFiles, png, type TestImage } from '@scope/testkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectNear, texelOf } from './helpers.ts';

describe.each<FbxOptions>([{}, { binary: true }, { binary: true, version: 7700 }])('FBX with %j', (format) => {
  async function map(fbx: FbxOptions, options?: MappingOptions, images: TestImage[] = []) {
    const bytes = fbxFile({ ...format, ...fbx });
    const file = new FbxFile(bytes, 'a.fbx');
    const source = await openSource(namedFiles({ 'a.fbx': bytes }, images), { entry: 'a.fbx' });
    const mapping = new Mapping(options);
    const materialOf = await mapFbxMaterials(file, source, mapping);
    const model = Number(file.objectsOf('Model')[0].values[0]);
    return {
      materials: (fbx.materials ?? []).map((_, slot) => materialOf(model, slot)),
      diagnostics: mapping.diagnostics,
    };
  }

  test('materials of one name keep their own values, in the order of their links', async () => {
    const properties = {
      DiffuseColor: [0.6, 0.2, 0.1],
      SpecularColor: [0.8, 0.8, 0.8],
      SpecularFactor: 0.5,
      ShininessExponent: 40,
      Shininess: 2e-7,
    };
    const name = '髪, {b}';
    const { materials } = await map({
      materials: [
        { name, properties },
        { name, properties, shading: 'Lambert' },
      ],
    });
    const [phong, lambert] = materials;
    expect(phong.name).toBe(name);
    // biome-ignore lint/suspicious/noApproximativeNumericConstant: this metalness is not ln 2.
    expectNear([phong.roughness, phong.metalness, ...phong.color], [0.377, 0.693, 0.593, 0.242, 0.213], 0.002);
    // lin(0.6) / 0.96
    expectNear([lambert.roughness, lambert.metalness, lambert.color[0]], [1, 0, 0.332], 0.002);
  });

  test('the template fills in colours but not transparency, and defaults fill in the rest', async () => {
    const template = { SpecularColor: [1, 1, 1], TransparencyFactor: 1, Opacity: 0 };
    const [templated] = (await map({ template, materials: [{}] })).materials;
    const [plain] = (await map({ materials: [{ properties: { TransparencyFactor: 0.25 } }] })).materials;
    // sqrt(2 / 22), and sqrt(2 / (20 × lin(0.2) + 2)).
    expectNear(
      [templated.roughness, templated.opacity, plain.roughness, plain.opacity],
      [0.302, 1, 0.867, 0.75],
      0.002,
    );
    expect([templated.transparent, plain.transparent]).toEqual([false, true]);
  });

  test('a colour texture replaces its constant, embedded or beside the file, and keeps its place', async () => {
    const specular = png('C:\\artist\\shine.png', [128, 128, 128]);
    const placement = { UVSet: 'second', Scaling: [2, 3, 1], Translation: [0.5, 0, 0], WrapModeU: 1 };
    const textures = {
      DiffuseColor: { image: png('wood.png', [153, 51, 26]), properties: placement },
      SpecularColor: { image: specular, beside: true, properties: placement },
    };
    const properties = { DiffuseColor: [0, 0, 0], ShininessExponent: 40 };
    const { materials, diagnostics } = await map({ materials: [{ properties, textures }] }, {}, [
      { ...specular, path: 'shine.png' },
    ]);
    expectNear(texelOf(materials[0].map), [192, 111, 101], 1);
    expect(materials[0].map?.placement).toMatchObject({
      uvSet: 1,
      transform: [2, 0, 0, 3, 0.5, 0],
      wrap: ['clamp', 'repeat'],
    });
    expect(diagnostics).toMatchObject([{ code: 'found-by-name' }]);
  });

  test('a missing or ignored texture leaves its constant, and the bump map follows an ignored normal map', async () => {
    const textures = {
      DiffuseColor: { image: png('gone.png', [0, 0, 0]), beside: true },
      NormalMap: { image: png('normal.png', [1, 2, 255]) },
      Bump: { image: png('bump.png', [9, 9, 9]) },
      AmbientColor: { image: png('ambient.png', [128, 128, 128]) },
      ReflectionColor: { image: png('sky.png', [0, 0, 0]) },
    };
    const overrides = [{ name: 'paint', ignoreTextureMaps: ['NormalMap'] as const }];
    const { materials, diagnostics } = await map({ materials: [{ shading: 'lambert', textures }] }, { overrides });
    expect(materials[0]).toMatchObject({ map: null, color: Array(3).fill(expect.closeTo(0.629, 2)) });
    expect([texelOf(materials[0].normalMap), texelOf(materials[0].aoMap)[0]]).toEqual([[128, 128, 255, 255], 55]);
    expect(diagnostics.map(({ code }) => code)).toEqual(['missing-file', 'unmapped-texture']);
  });

  test('a file from before 2011 is refused', () => {
    expect(() => new FbxFile(fbxFile({ ...format, version: 7000 }), 'a.fbx')).toThrow(
      expect.objectContaining({ code: 'fbx-too-old' }),
    );
  });

  test('a file cut short is refused, and a damaged one never gives an uncoded error', () => {
    const bytes = fbxFile({ ...format, animated: true });
    expect(() => new FbxFile(bytes.subarray(0, bytes.length / 2), 'a.fbx')).toThrow(/^a.fbx is cut short/);
    const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
      try {
        return new FbxFile(bytes.with(at, byte), 'a.fbx').metresPerUnit > 0;
      } catch (error) {
        return error instanceof MMDError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
