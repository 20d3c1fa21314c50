import {
  MMDLoader,
  MMDPhysicalMaterialBuilder,
  MMDToonMaterialBuilder,
  openSource,
  RenderMethod,
} from '@scope/mmd-three';
import {
  convertMaterials,
  findOverrides,
  GLTFPbrPlugin,
  type MaterialOverride,
  PbrSceneLoader,
  withOverrides,
} from '@scope/mmd-three/pbr';
import { fbxFile, filesOf, materialMorph, modelOf, namedFiles, png, quad } from '@scope/testkit';
import {
  Color,
  DataTexture,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshStandardMaterial,
  type Object3D,
  SRGBColorSpace,
  Texture,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test, vi } from 'vitest';

const near = (numbers: number[], digits = 2) => numbers.map((value) => expect.closeTo(value, digits));
const texelOf = (texture: Texture | null) => [...((texture as DataTexture).image.data ?? []).slice(0, 4)];
const materialsOf = (mesh?: Object3D) => [(mesh as Mesh).material].flat() as MeshStandardMaterial[];

describe('convertMaterials', () => {
  const textureOf = (...texel: number[]) =>
    Object.assign(new DataTexture(Uint8Array.from(texel), 1, 1), { colorSpace: SRGBColorSpace });
  const sceneOf = (...materials: (Material | Material[])[]) =>
    new Group().add(...materials.map((material) => new Mesh(undefined, material)));

  test('Phong and Lambert become Standard, sharing stays, and other materials are left alone', () => {
    const normalMap = new Texture();
    const phong = new MeshPhongMaterial({
      name: 'a',
      color: new Color(0.8, 0.1, 0.1),
      specular: new Color(0.5, 0.5, 0.5),
      shininess: 50,
      normalMap,
      side: DoubleSide,
    });
    const basic = new MeshBasicMaterial();
    const scene = sceneOf(phong, [basic, phong, new MeshLambertMaterial({ color: new Color(0.1, 0.1, 0.1) })]);
    expect(convertMaterials(scene)).toEqual([]);

    const [first, second, third, lambert] = scene.children.flatMap(materialsOf);
    expect([first.type, first.name, first.side]).toEqual(['MeshStandardMaterial', 'a', DoubleSide]);
    expect([first.roughness, first.metalness, ...first.color]).toEqual(near([0.272, 0.677, 1, 0.417, 0.417]));
    expect([lambert.roughness, lambert.metalness, lambert.color.r]).toEqual(near([1, 0, 0.104]));
    expect([third === first, second === (basic as Material), first.normalMap === normalMap]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('maps are solved per texel, in the place where they lay', () => {
    const [map, specularMap] = [textureOf(153, 51, 26, 200), textureOf(128, 128, 128, 255)];
    map.repeat.set(2, 3);
    const scene = sceneOf(new MeshPhongMaterial({ map, specularMap, specular: 0xffffff, shininess: 40 }));
    convertMaterials(scene);
    const [material] = materialsOf(scene.children[0]);
    expect([...texelOf(material.map), ...texelOf(material.roughnessMap).slice(1, 3)]).toEqual(
      near([192, 111, 101, 200, 111, 148], -0.4),
    );
    expect([material.map?.colorSpace, material.metalnessMap?.colorSpace, material.map?.repeat.toArray()]).toEqual([
      SRGBColorSpace,
      '',
      [2, 3],
    ]);
  });

  test('a texture that has not loaded stays in place and is reported, and overrides apply', () => {
    const map = new Texture();
    const scene = sceneOf(new MeshPhongMaterial({ map }), new MeshLambertMaterial({ name: 'sky', map }));
    const diagnostics = convertMaterials(scene, {
      overrides: [{ name: 'sky', unlit: true, ignoreTextureMaps: ['DiffuseMap'] }],
    });
    expect(diagnostics).toMatchObject([{ code: 'unreadable-texture' }]);
    expect(scene.children.flatMap(materialsOf).map((material) => [material.type, material.map])).toEqual([
      ['MeshStandardMaterial', map],
      ['MeshBasicMaterial', null],
    ]);
  });
});

test('FBX loads with no DOM, with its takes, its unit and the overrides beside it', async () => {
  const materials = [
    { properties: { SpecularColor: [1, 1, 1], SpecularFactor: 0.2, ShininessExponent: 20, Opacity: 0.5 } },
    { name: 'sign' },
  ];
  const files = namedFiles({
    'a.fbx': fbxFile({ materials, animated: true, camera: true }),
    'a.MaterialOverrides.json': [{ name: 'sign', unlit: true }],
  });
  const scene = await new PbrSceneLoader().parseAsync(files);
  const [paint, sign] = materialsOf(scene.root.getObjectByName('squares'));
  expect(paint).toMatchObject({ name: 'paint', roughness: expect.closeTo(0.577, 2), opacity: 0.5, transparent: true });
  expect([sign.type, scene.metresPerUnit, scene.animations[0].name, scene.diagnostics]).toEqual([
    'MeshBasicMaterial',
    0.01,
    'wave',
    [],
  ]);

  const disposed = vi.fn();
  paint.addEventListener('dispose', disposed);
  scene.dispose();
  expect(disposed).toHaveBeenCalled();
  await expect(new PbrSceneLoader().parseAsync(new Uint8Array(9))).rejects.toMatchObject({ code: 'unknown-format' });
});

test('the plugin alone maps a required specular-glossiness extension, without a warning', async () => {
  const name = 'KHR_materials_pbrSpecularGlossiness';
  const extension = { diffuseFactor: [0.5, 0.5, 0.5, 1], specularFactor: [0.2, 0.2, 0.2], glossinessFactor: 0.75 };
  const json = {
    asset: { version: '2.0' },
    extensionsUsed: [name],
    extensionsRequired: [name],
    materials: [{ extensions: { [name]: extension } }],
  };
  const warn = vi.spyOn(console, 'warn');
  const { parser } = await new GLTFLoader()
    .register((own) => new GLTFPbrPlugin(own))
    .parseAsync(JSON.stringify(json), '');
  const material: MeshStandardMaterial = await parser.getDependency('material', 0);
  expect([material.metalness, material.roughness, material.color.r]).toEqual(near([0.292, 0.25, 0.588]));
  expect(warn).not.toHaveBeenCalled();
});

describe('overrides on an MMD model', () => {
  const veil = png('veil.png', [0, 0, 0, 128]);
  const model = modelOf(
    quad({ texture: veil }),
    quad({ name: '', texture: veil }),
    quad({ texture: veil }),
    quad({ alpha: 0.5 }),
    quad(),
  );
  model.morphs = [materialMorph('fade', { material: 0, operation: 'multiply', diffuse: [1, 1, 1, 0.5] })];
  const overrides: MaterialOverride[] = [
    {
      name: 'part0',
      metalness: 1,
      albedoColor: { r: 0.5, g: 0, b: 0 },
      ignoreTextureMaps: ['AlbedoMap'],
      isDoubleSided: true,
    },
    { name: '#1', unlit: true, transparencyWriteDepth: false },
    { name: 'part2', transparent: false, alphaClipEnabled: true, alphaClipThreshold: 0.25 },
    { name: 'part3', transparent: false },
    { name: 'hat' },
  ];
  const files = [...filesOf(model), ...namedFiles({ 'model.MaterialOverrides.json': overrides })];

  test.each(Object.values(RenderMethod))('they change values, kind and blending under %s', async (renderMethod) => {
    const materialBuilder = withOverrides(
      new MMDPhysicalMaterialBuilder({ renderMethod }),
      await findOverrides(await openSource(files)),
    );
    const { parts, morphs } = await new MMDLoader().parseAsync(files, { materialBuilder });
    const [metal, unlit, clipped] = parts.map(({ material }) => material as MeshStandardMaterial);
    morphs.set('fade', 1);
    expect(metal).toMatchObject({ metalness: 1, color: { r: 0.5, g: 0 }, map: null, side: DoubleSide, opacity: 0.5 });
    expect(unlit).toMatchObject({ type: 'MeshBasicMaterial', map: { colorSpace: SRGBColorSpace }, depthWrite: false });
    expect([parts[1].alphaMode, parts[2].alphaMode, clipped.alphaTest, parts[3].alphaMode]).toEqual([
      'blend',
      'alphaTest',
      0.25,
      'opaque',
    ]);
    expect(parts[4].material).toBeInstanceOf(MeshStandardMaterial);
    expect(materialBuilder.diagnostics).toEqual([{ code: 'unused-override', message: expect.stringContaining('hat') }]);
  });

  test('the toon builder takes the colour as its lit colour', async () => {
    const { parts } = await new MMDLoader().parseAsync(files, {
      materialBuilder: withOverrides(new MMDToonMaterialBuilder(), overrides),
    });
    const { color, ambient } = parts[0].material as Material & { color: Color; ambient: Color };
    const [diffuse, stored] = [color, ambient].map((value) => value.clone().convertLinearToSRGB().r);
    // 0.5 is stored as 0.735.
    expect(stored + 0.6 * diffuse).toBeCloseTo(0.735, 2);
  });
});
