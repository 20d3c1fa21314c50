import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Transform } from '@gltf-transform/extensions';
import { convertToGlb } from '@scope/mmd-convert';
import { openSource } from '@scope/mmd-core';
import { openPath } from '@scope/mmd-core/node';
import { fbxFile, gltfFile, namedFiles, png } from '@scope/testkit';
import { AnimationMixer, type SkinnedMesh, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { convert, firstTexel, near, refusal } from './helpers.ts';

describe('FBX', () => {
  test.each([false, true])('skins, shapes and takes survive, in metres (binary: %s)', async (binary) => {
    const { glb, counts } = await convert(fbxFile({ animated: true, binary }));
    expect(counts).toMatchObject({ triangles: 2, bones: 1, morphs: 1, animations: 1 });
    const { scene, animations } = await new GLTFLoader().parseAsync(glb.buffer, '');
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(animations[0]).play();
    mixer.setTime(0.5);
    scene.updateMatrixWorld(true);
    const mesh = scene.getObjectByName('squares') as SkinnedMesh;
    const corners = [0, 1, 2, 3, 4, 5].map((vertex) =>
      mesh.localToWorld(mesh.getVertexPosition(vertex, new Vector3())).toArray(),
    );
    // The corner at (−1, −1) has leant by 1.5 and risen by 2, and the one at (1, 1) has only risen.
    expect(corners).toEqual(expect.arrayContaining([near([0.005, 0.01, 0]), near([0.01, 0.03, 0])]));
    expect(animations[0].name).toBe('wave');
  });

  test('it needs no DOM, even for a camera, and leaves the globals and the console alone', async () => {
    const warn = vi.spyOn(console, 'warn');
    const globals = Object.getOwnPropertyNames(globalThis);
    const textures = { DiffuseColor: { image: png('a.png', [1, 2, 3]) } };
    const { diagnostics } = await convertToGlb(fbxFile({ camera: true, materials: [{ shading: 'odd', textures }] }));
    expect(diagnostics).toEqual([{ code: 'not-carried', message: 'Cameras and lights (1) become empty nodes.' }]);
    expect(Object.getOwnPropertyNames(globalThis)).toEqual(globals);
    expect([console.warn, warn.mock.calls]).toEqual([warn, []]);
  });

  test('each slot gets its material, and textures stay where they lay', async () => {
    const properties = { Scaling: [2, 3, 1], Translation: [0.5, 0.25, 0], UVSet: 'second' };
    const textures = {
      DiffuseColor: { image: png('a.png', [153, 51, 26]), properties },
      SpecularColor: { image: png('b.png', [128, 128, 128]), properties },
    };
    const glowing = { name: 'lamp', properties: { EmissiveColor: [1, 0, 0], EmissiveFactor: 4, Opacity: 0.5 } };
    const files = namedFiles({
      'set/a.fbx': fbxFile({ materials: [{ properties: { ShininessExponent: 40 }, textures }, glowing] }),
    });
    const { root, json, file } = await convert(files);
    const [first, second] = root.listMeshes()[0].listPrimitives();
    expect(await firstTexel(first.getMaterial()?.getBaseColorTexture() ?? null)).toEqual(
      near([192, 111, 101, 255], -0.4),
    );
    const info = first.getMaterial()?.getBaseColorTextureInfo();
    const transform = info?.getExtension<Transform>('KHR_texture_transform');
    // v = 0 lay 0.25 above the image's bottom. It is now v = 1, and 0.75 below the top.
    expect([info?.getTexCoord(), transform?.getScale(), transform?.getOffset()]).toEqual([1, [2, 3], [0.5, -2.25]]);
    const [[, y], [, v]] = ['POSITION', 'TEXCOORD_1'].map(
      (name) => first.getAttribute(name)?.getElement(0, [0]) ?? [0],
    );
    expect(v).toBe(y < 0 ? 1 : 0);
    expect([file, second.getMaterial()?.getName()]).toEqual(['set/a.fbx', 'lamp']);
    expect(json.materials[1]).toMatchObject({
      alphaMode: 'BLEND',
      emissiveFactor: [1, 0, 0],
      extensions: { KHR_materials_emissive_strength: { emissiveStrength: 4 } },
    });
  });

  test('a UV that is no number is repaired and reported', async () => {
    const text = new TextDecoder().decode(fbxFile()).replace('a: 0,0,1,0', 'a: nan,0,1,0');
    expect((await convert(new TextEncoder().encode(text))).codes).toEqual(['repaired-vertices']);
  });

  test.each([
    ['more times than values', (text: string) => text.replaceAll('a: 0,46186158000', 'a: 0,1,46186158000')],
    ['an endless turn', (text: string) => text.replace('CurveNode::T', 'CurveNode::R').replace('a: 1,5', 'a: 1,1e30')],
  ])('a curve with %s is refused', async (_, damage) => {
    const text = damage(new TextDecoder().decode(fbxFile({ animated: true })));
    await expect(convertToGlb(new TextEncoder().encode(text))).rejects.toThrow(/the curve at byte \d+/);
  });

  test('a scene that the loader cannot read, or a motion for it, is refused', async () => {
    const text = new TextDecoder().decode(fbxFile({ animated: true })).replace('TransformLink', 'Other');
    await expect(convertToGlb(new TextEncoder().encode(text))).rejects.toEqual(refusal('bad-fbx'));
    await expect(convertToGlb(fbxFile(), { motion: new Uint8Array() })).rejects.toEqual(refusal('invalid-option'));
  });
});

describe('glTF', () => {
  const images = [png('a b.png', [153, 51, 26]), png('b.png', [128, 128, 128, 51])];
  const filesWith = (material: object, fields?: Record<string, unknown>) =>
    namedFiles({ 'a.gltf': gltfFile(material, images, fields) }, images);

  test('specular-glossiness becomes core glTF, and its source images go', async () => {
    const extensions = { KHR_texture_transform: { rotation: 0.5, scale: [2, -3] } };
    const specGloss = { diffuseTexture: { index: 0, extensions }, specularGlossinessTexture: { index: 1 } };
    const material = { extensions: { KHR_materials_pbrSpecularGlossiness: specGloss, KHR_materials_ior: { ior: 2 } } };
    const { root, json } = await convert(
      filesWith(material, { extensionsRequired: ['KHR_materials_pbrSpecularGlossiness'] }),
    );
    expect(await firstTexel(root.listMaterials()[0].getMetallicRoughnessTexture())).toEqual(
      near([255, 204, 148, 255], -0.4),
    );
    expect([json.extensionsUsed, json.images.length]).toEqual([['KHR_materials_ior', 'KHR_texture_transform'], 2]);
    expect(json.materials[0].pbrMetallicRoughness.baseColorTexture.extensions.KHR_texture_transform).toMatchObject({
      rotation: expect.closeTo(0.5),
      scale: near([2, -3]),
    });
  });

  test('a packed map fills the core slots', async () => {
    const extensions = { MSFT_packing_occlusionRoughnessMetallic: { roughnessMetallicOcclusionTexture: { index: 0 } } };
    const [material] = (await convert(filesWith({ extensions }))).root.listMaterials();
    expect(await firstTexel(material.getOcclusionTexture())).toEqual([26, 153, 51, 255]);
    expect(material.getMetallicRoughnessTexture()).toBe(material.getOcclusionTexture());
  });

  test('overrides change values, take off one half of a packed map, and drop vertex colours', async () => {
    const material = { pbrMetallicRoughness: { metallicRoughnessTexture: { index: 0 } }, alphaMode: 'BLEND' };
    const overrides = [
      {
        name: 'paint',
        ignoreTextureMaps: ['RoughnessMap'] as const,
        roughness: 0.25,
        transparent: false,
        useVertexColor: false,
      },
    ];
    const { root, materials } = await convert(filesWith(material, { colored: true }), { overrides, scale: 2 });
    expect(await firstTexel(root.listMaterials()[0].getMetallicRoughnessTexture())).toEqual([255, 255, 26, 255]);
    expect(materials).toMatchObject([{ roughness: 0.25, alphaMode: 'OPAQUE' }]);
    expect(root.listMeshes()[0].listPrimitives()[0].listSemantics()).not.toContain('COLOR_0');
    expect(root.listNodes()[0].getWorldScale()).toEqual([2, 2, 2]);
  });

  test('a GLB converts again to the same materials, and unlit drops what lighting reads', async () => {
    const first = await convert(
      filesWith({ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, normalTexture: { index: 1 } }),
    );
    const second = await convert(first.glb, { unlit: true });
    expect([first.counts.textures, second.counts.textures, second.materials[0].unlit]).toEqual([2, 1, true]);
    expect(second.root.listTextures()[0].getImage()).toEqual(images[0].bytes);
    await expect(convertToGlb(first.glb.slice(0, -40))).rejects.toEqual(refusal('bad-gltf'));
  });

  test.each([
    ['bad-gltf', { asset: { version: '1.0' } }],
    ['bad-gltf', { nodes: [{ children: [1] }, { children: [0] }] }],
    ['bad-gltf', { accessors: [{ count: 1e9, type: 'MAT4', componentType: 5126 }] }],
    ['bad-gltf', { materials: [{ pbrMetallicRoughness: { baseColorFactor: 1 } }] }],
    ['missing-file', { buffers: [{ uri: 'gone.bin', byteLength: 4 }] }],
    [
      'unsupported-extension',
      { extensionsUsed: ['KHR_draco_mesh_compression'], extensionsRequired: ['KHR_draco_mesh_compression'] },
    ],
  ])('%s for %j', async (code, fields) => {
    await expect(convertToGlb(filesWith({}, fields))).rejects.toEqual(refusal(code));
  });

  test('scenes that share a root are both scaled', async () => {
    const { root } = await convert(filesWith({}, { scenes: [{ nodes: [0] }, { nodes: [0] }] }), { scale: 2 });
    const scales = root.listScenes().map((scene) => scene.listChildren()[0].listChildren()[0].getWorldScale());
    expect(scales).toEqual([near([2, 2, 2]), near([2, 2, 2])]);
  });

  test('an entry that was not the one opened is refused', async () => {
    const source = await openSource(filesWith({}), { entry: 'a.gltf' });
    expect((await convert(source, { entry: './A.gltf' })).file).toBe('a.gltf');
    await expect(convertToGlb(source, { entry: 'b.gltf' })).rejects.toEqual(refusal('invalid-option'));
  });

  test('an optional extension that is left out is named', async () => {
    const { diagnostics } = await convert(filesWith({}, { extensionsUsed: ['VRMC_vrm'] }));
    expect(diagnostics).toEqual([{ code: 'not-carried', message: expect.stringContaining('VRMC_vrm') }]);
  });
});

test('no side file comes from outside the source', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'convert-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('no network'));
  onTestFinished(() => fetch.mockRestore());
  const outside = join(folder, 'private.png');
  await writeFile(outside, png('', [1, 2, 3]).bytes);
  await mkdir(join(folder, 'source'));
  await symlink(outside, join(folder, 'source', 'link.png'));

  for (const path of [
    '../private.png',
    '..\\private.png',
    outside,
    `file://${outside}`,
    'link.png',
    'https://example.invalid/private.png',
  ]) {
    const image = png(path, [0, 0, 0]);
    const scenes = {
      'a.gltf': gltfFile({ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }, [image]),
      'a.fbx': fbxFile({ materials: [{ textures: { DiffuseColor: { image, beside: true } } }] }),
    };
    for (const [name, bytes] of Object.entries(scenes)) {
      await writeFile(join(folder, 'source', name), bytes);
      const { counts, codes } = await convert(await openPath(join(folder, 'source', name)));
      expect([path, counts.textures, codes]).toEqual([
        path,
        0,
        [expect.stringMatching(/missing-file|path-outside-source/)],
      ]);
    }
  }
  expect(fetch).not.toHaveBeenCalled();
});
