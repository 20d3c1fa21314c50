import { describeMaterial, phongToPbr, srgbToLinear } from '@scope/mmd-core';
import { foldSphere, Mapping, meanSphereColor, type PhongMaterial } from '@scope/mmd-core/pbr';
import type { Vec3 } from '@scope/mmd-formats';
import { material, modelOf, quad } from '@scope/testkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ambientToOcclusion, bumpToNormal } from '../../src/pbr/data-maps.ts';
import { phongAlpha } from '../../src/pbr/phong.ts';
import { mapPhongMaterial } from '../../src/pbr/phong-material.ts';
import { expectNear, mapOf, texelOf } from './helpers.ts';

const BRICK = [0.6, 0.2, 0.1].map(srgbToLinear);

type Color = number | number[];
const rgb = (color: Color) => (typeof color === 'number' ? [color, color, color] : color) as Vec3;
const phong = (fields: Partial<PhongMaterial>): PhongMaterial => ({
  ...{
    name: 'paint',
    diffuse: rgb(1),
    specular: rgb(0),
    shininess: 20,
    opacity: 1,
    emissive: rgb(0),
    bumpFactor: 1,
    maps: {},
  },
  ...fields,
});

describe('constants', () => {
  // Diffuse, specular, shininess, roughness, then metalness and albedo by each formula.
  test.each<[Color, Color, number, number, number, Color, number, Color]>([
    [0.1, 0, 20, 1, 0, 0.104, 0.87, 0.19],
    [0, 0, 20, 1, 0, 0, 1, 0],
    [0.5, 0.2, 20, 0.577, 0.292, 0.588, 0, 0.417],
    [0.3288, 0.27, 50, 0.359, 0.5, 0.5, 0.366, 0.431],
    [0.5, 0.04, 100, 0.577, 0, 0.5, 0, 0.5],
    [[0.8, 0.1, 0.1], 0.5, 50, 0.272, 0.677, [1, 0.417, 0.417], 0.697, [1, 0.429, 0.429]],
    [[0.8, 0.1, 0.1], 0.15, 50, 0.459, 0.232, [0.901, 0.137, 0.137], 0, [0.708, 0.089, 0.089]],
    [0, [1, 0.766, 0.336], 200, 0.112, 1, [1, 0.766, 0.336], 1, [1, 0.766, 0.336]],
    [[0.1, 0.2, 0.6], 1, 10, 0.408, 1, 1, 1, 1],
    // biome-ignore lint/suspicious/noApproximativeNumericConstant: this metalness is not ln 2.
    [BRICK, srgbToLinear(0.8) / 2, 40, 0.377, 0.693, [0.593, 0.242, 0.213], 0.786, [0.644, 0.273, 0.243]],
  ])(
    'diffuse %j, specular %j, shininess %d',
    (diffuse, specular, shininess, roughness, metal, albedo, azureMetal, azureAlbedo) => {
      const input = { diffuse: rgb(diffuse), specular: rgb(specular), shininess };
      const [khronos, azure] = [phongToPbr(input), phongToPbr(input, { formula: 'azure' })];
      expectNear([khronos.roughness, khronos.metalness, ...khronos.albedo], [roughness, metal, ...rgb(albedo)], 0.002);
      expectNear(
        [azure.roughness, azure.metalness, ...azure.albedo],
        [roughness, azureMetal, ...rgb(azureAlbedo)],
        0.002,
      );
    },
  );

  test('without fbxAssumeMetallic, only a shiny coloured material becomes plastic', () => {
    const solve = (diffuse: Color, specular: number) =>
      phongToPbr({ diffuse: rgb(diffuse), specular: rgb(specular), shininess: 50 }, { fbxAssumeMetallic: false });
    expect(solve([0.8, 0.1, 0.1], 0.5)).toEqual({
      albedo: [0.8, 0.1, 0.1],
      metalness: 0,
      roughness: expect.closeTo(0.272, 2),
    });
    expectNear([solve([0.8, 0.1, 0.1], 0.15).metalness, solve(0.3288, 0.27).metalness], [0.232, 0.5], 0.002);
  });

  test('specularScale multiplies the specular, which then stays within 1', () => {
    const solve = (specularScale: number) =>
      phongToPbr({ diffuse: [0.8, 0.1, 0.1], specular: rgb(0.5), shininess: 10 }, { specularScale });
    expectNear([solve(0.3).metalness, solve(9).roughness], [0.232, 0.408], 0.002);
  });

  test('alpha comes from the first of Opacity, TransparentColor and TransparencyFactor', () => {
    const transparentColor: Vec3 = [0.5, 0.25, 0];
    expect(phongAlpha({ opacity: 0, transparentColor, transparencyFactor: 0.5 })).toBe(0);
    expect(phongAlpha({ transparentColor, transparencyFactor: 0.5 })).toBe(0.75);
    expect(phongAlpha({ transparencyFactor: 0.125 })).toBe(0.875);
    expect(phongAlpha({})).toBe(1);
  });

  test('every result is finite and within 0..1, whatever the input', () => {
    const number = fc.oneof(fc.double({ min: 0, max: 1 }), fc.double());
    const color = fc.tuple(number, number, number);
    const options = fc.record({
      formula: fc.constantFrom('khronos', 'azure'),
      fbxAssumeMetallic: fc.boolean(),
      specularScale: number,
    });
    const property = fc.property(color, color, number, options, (diffuse, specular, shininess, chosen) => {
      const { albedo, metalness, roughness } = phongToPbr({ diffuse, specular, shininess }, chosen);
      const alphas = [phongAlpha({ opacity: shininess }), phongAlpha({ transparentColor: diffuse })];
      return [...albedo, metalness, roughness, ...alphas].every((value) => value >= 0 && value <= 1);
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});

describe('per texel', () => {
  const map = (fields: Partial<PhongMaterial>, mapping = new Mapping()) => mapPhongMaterial(phong(fields), mapping);

  test('diffuse and specular maps become an albedo map and one packed map, with factors of 1', () => {
    const pbr = map({
      specular: rgb(1),
      shininess: 40,
      maps: { diffuse: mapOf([[[153, 51, 26]]]), specular: mapOf([[[128]]]) },
    });
    expectNear(texelOf(pbr.map), [192, 111, 101, 255], 1);
    expectNear(texelOf(pbr.roughnessMap).slice(1), [111, 148], 1);
    expect(pbr).toMatchObject({ color: [1, 1, 1], metalness: 1, roughness: 1, transparent: false });
    expect(pbr.metalnessMap).toBe(pbr.roughnessMap);
  });

  test('factor and shininess maps multiply their constants by their stored mean', () => {
    // Specular 0.2 and shininess 20, on a diffuse of 0.5.
    const maps = { specularFactor: mapOf([[[153, 0, 0]]]), shininess: mapOf([[[51]]]) };
    const pbr = map({ diffuse: rgb(0.5), specular: rgb(1), shininess: 100, maps });
    expectNear(texelOf(pbr.roughnessMap).slice(1), [0.577 * 255, 0.292 * 255], 1);
  });

  test('the result has the greatest width and height, and the first map’s place', () => {
    const diffuse = mapOf([[[255]], [[255]]], { transform: [2, 0, 0, 1, 0, 0], wrap: ['clamp', 'repeat'] });
    // The diffuse map's four columns lie at u = 1/16, 3/16, 5/16 and 7/16.
    const opacity = mapOf([[[0], [80], [160], [240]]], { wrap: ['clamp', 'clamp'], uvSet: 1 });
    const mapping = new Mapping();
    const pbr = map({ maps: { diffuse, opacity } }, mapping);
    expect(pbr.map).toMatchObject({ image: { width: 4, height: 2 }, placement: diffuse.placement });
    expect([0, 1, 2, 3].map((column) => texelOf(pbr.map, column)[3])).toEqual([0, 20, 60, 100]);
    expect(mapping.diagnostics).toMatchObject([{ code: 'mixed-uv-sets' }]);
  });

  test.each([
    ['khronos', 'transparency', [51], 51],
    ['azure', 'transparency', [51], 204],
    ['azure', 'opacity', [51], 51],
    ['azure', 'transparency', [51, 51, 51, 10], 10],
  ] as const)('under %s, a %s texel of %j gives alpha %d, and beats the constant', (formula, role, texel, alpha) => {
    const pbr = map({ opacity: 0.5, maps: { [role]: mapOf([[texel]]) } }, new Mapping({ formula }));
    expect([texelOf(pbr.map)[3], pbr.opacity, pbr.transparent, pbr.depthWrite]).toEqual([alpha, 1, true, false]);
  });

  test('equal surfaces share one image, and unequal ones do not', () => {
    const [mapping, maps] = [new Mapping(), { diffuse: mapOf([[[100]]]) }];
    const [first, second, third] = [{}, { name: 'other' }, { diffuse: rgb(0.5) }].map((fields) =>
      map({ maps, ...fields }, mapping),
    );
    expect(second.map?.image).toBe(first.map?.image);
    expect(third.map?.image).not.toBe(first.map?.image);
  });

  test('maps that combine past the limit are refused before any work', () => {
    const line = Array(16384).fill([0]);
    const maps = { diffuse: mapOf([line]), specular: mapOf(line.map((texel) => [texel])) };
    expect(() => map({ maps })).toThrow(expect.objectContaining({ code: 'bake-too-large' }));
  });

  test('a ramp along u leans the normal against it, and one up the image leans it down', () => {
    const ramp = Array.from({ length: 256 }, (_, level) => [level]);
    expectNear(bumpToNormal(mapOf([ramp]).image).data.subarray(400), [124, 128, 255], 1);
    expectNear(
      bumpToNormal(mapOf(ramp.toReversed().map((texel) => [texel])).image).data.subarray(400),
      [128, 124, 255],
      1,
    );
    // A slope of 1.
    expectNear(bumpToNormal(mapOf([ramp]).image, { factor: 32 }).data.subarray(400), [37, 128, 218], 1);
    // The first column has the ramp's top on its left only if the map repeats.
    expect(bumpToNormal(mapOf([ramp]).image).data[0]).toBeGreaterThan(240);
    expectNear(bumpToNormal(mapOf([ramp]).image, { wrap: ['clamp', 'clamp'] }).data, [126], 1);
  });

  test('a normal map beats a bump map, and a coloured bump map is one already', () => {
    const [normal, bump] = [mapOf([[[128, 128, 255]]]), mapOf([[[10]]])];
    expect(map({ maps: { normal, bump } }).normalMap).toBe(normal);
    expect(map({ maps: { bump: normal } }).normalMap).toBe(normal);
    expect(texelOf(map({ maps: { bump } }).normalMap)).toEqual([128, 128, 255, 255]);
  });

  test('occlusion is the linear intensity of the ambient map', () => {
    const { data } = ambientToOcclusion(mapOf([[[128], [0, 255, 0]]]).image);
    expectNear([data[0], data[4]], [0.2159 * 255, 0.7154 * 255], 1);
  });

  test('azure drops emission, and alpha 0 is reported', () => {
    const mapping = new Mapping({ formula: 'azure' });
    expect(map({ emissive: rgb(0.5) }).emissive).toEqual(rgb(0.5));
    expect(map({ emissive: rgb(0.5), opacity: 0 }, mapping).emissive).toEqual(rgb(0));
    expect(mapping.diagnostics).toMatchObject([{ code: 'invisible-material' }]);
  });
});

describe('MMD', () => {
  test.each<[Color, Color, number, number, Color, number, number]>([
    [1, 0.5, 0, 5, 1, 1, 0],
    [[0.8, 0.6, 0.5], [0.4, 0.3, 0.25], 0.15, 10, [0.748, 0.393, 0.263], 0.954, 0.49],
    [0, [0.2, 0.3, 0.7], 0.5, 50, [0.033, 0.073, 0.448], 0.397, 1],
  ])('diffuse %j, ambient %j', (diffuse, ambient, specular, specularPower, color, roughness, specularIntensity) => {
    const model = modelOf(
      quad({ diffuse: [...rgb(diffuse), 1], ambient: rgb(ambient), specular: rgb(specular), specularPower }),
    );
    const { pbr } = describeMaterial(model, 0);
    expectNear(
      [...pbr.color, pbr.roughness, pbr.specularIntensity, pbr.metalness],
      [...rgb(color), roughness, specularIntensity, 0],
      0.002,
    );
  });

  test('a sphere map’s corners do not count', () => {
    const [corner, inner] = [[255], [51]];
    const [edge, middle] = [[corner, inner, inner, corner], Array(4).fill(inner)];
    expectNear(meanSphereColor(mapOf([edge, middle, middle, edge]).image), rgb(0.2), 1e-9);
  });

  test('a sphere map multiplies the stored colour, or adds to it where there is no texture', () => {
    const fold = (sphereMode: 'multiply' | 'add', hasTexture: boolean) =>
      foldSphere(material({ diffuse: [0, 0, 0, 1], sphereMode }), rgb(0.4), hasTexture);
    // The stored colours 0.2, 0.9 and 0.5.
    expectNear(
      [fold('multiply', true).color[0], fold('add', false).color[0], fold('add', true).color[0]],
      [0.033, 0.787, 0.214],
      0.002,
    );
    expect(fold('add', true)).toMatchObject({ roughness: 0.4, specularIntensity: 1 });
    expect(fold('multiply', true)).toMatchObject({ roughness: 1, specularIntensity: 0 });
  });
});
