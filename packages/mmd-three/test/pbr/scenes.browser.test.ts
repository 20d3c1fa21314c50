import { convertMaterials, PbrSceneLoader } from '@scope/mmd-three/pbr';
import { fbxFile, gltfFile, namedFiles, png } from '@scope/testkit';
import { render, sceneOf } from '@scope/testkit/browser';
import {
  Mesh,
  MeshLambertMaterial,
  type MeshStandardMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  TextureLoader,
} from 'three';
import { expect, test, vi } from 'vitest';

// Unlit, a picture shows the albedo itself. A matt 153 becomes lin(153) / 0.96, which is 156.
const overrides = [{ name: 'paint', unlit: true }];
const corner = png('corner.png', (x, y) => (x < 4 && y < 4 ? [153, 0, 0] : [0, 0, 153]), 8, 8);
const expectCornerAtTopLeft = (picture: ReturnType<typeof render>) => {
  expect(picture.at(24, 24)).toBeColor([156, 0, 0]);
  expect(picture.at(24, 40)).toBeColor([0, 0, 156]);
  expect(picture.at(40, 24)).toBeColor([0, 0, 156]);
};

test('a baked FBX texture is the right way up', async () => {
  const file = fbxFile({
    binary: true,
    camera: true,
    materials: [{ shading: 'lambert', textures: { DiffuseColor: { image: corner } } }],
  });
  const { root } = await new PbrSceneLoader().parseAsync(file, { overrides });
  expectCornerAtTopLeft(render(sceneOf([root])));
  expect(root.getObjectByName('eye')?.type).toBe('PerspectiveCamera');
});

test('so is a baked glTF texture from dropped files, with its vertex colours turned off', async () => {
  const extensions = {
    KHR_materials_pbrSpecularGlossiness: { diffuseTexture: { index: 0 }, specularFactor: [0, 0, 0] },
  };
  const files = namedFiles({
    'drop/a.gltf': gltfFile({ extensions }, [corner], { colored: true }),
    'drop/corner.png': corner.bytes,
  });
  const { root, diagnostics } = await new PbrSceneLoader().parseAsync(files, {
    overrides: [{ ...overrides[0], useVertexColor: false }],
  });
  expectCornerAtTopLeft(render(sceneOf([root])));
  expect(diagnostics).toEqual([]);
});

test('so is an image element converted in place, whose colour survives under alpha 0', async () => {
  const clear = png('', (x, y) => (x < 4 && y < 4 ? [153, 0, 0, 0] : [0, 0, 153]), 8, 8);
  const map = await new TextureLoader().loadAsync(URL.createObjectURL(new Blob([clear.bytes as BlobPart])));
  map.colorSpace = SRGBColorSpace;
  const mesh = new Mesh(new PlaneGeometry(2, 2), new MeshLambertMaterial({ name: 'paint', map }));
  expect(convertMaterials(mesh, { overrides })).toEqual([]);
  expectCornerAtTopLeft(render(sceneOf([mesh])));
});

test('a dropped glTF file fetches nothing, and reports the images that it lacks', async () => {
  const fetch = vi.spyOn(globalThis, 'fetch');
  const material = {
    pbrMetallicRoughness: { baseColorTexture: { index: 0 } },
    emissiveTexture: { index: 1 },
    normalTexture: { index: 2 },
  };
  const images = [png(`${location.origin}/private.png`, [0]), png('../private.png', [0]), corner];
  const { root, diagnostics } = await new PbrSceneLoader().parseAsync(
    namedFiles({ 'a.gltf': gltfFile(material, images) }, [corner]),
  );
  const loaded = (root.children[0] as Mesh).material as MeshStandardMaterial;
  expect([loaded.map, loaded.emissiveMap, loaded.normalMap?.name, loaded.normalScale.y]).toEqual([
    null,
    null,
    'corner.png',
    -1,
  ]);
  expect(diagnostics.map(({ code }) => code)).toEqual(['path-outside-source', 'path-outside-source']);
  const urls = fetch.mock.calls.map(([request]) => (request instanceof Request ? request.url : String(request)));
  expect(urls.filter((url) => !/^(blob|data):/.test(url))).toEqual([]);

  const withoutBuffer = gltfFile({}, [], { buffers: [{ uri: 'gone.bin', byteLength: 4 }] });
  await expect(new PbrSceneLoader().parseAsync(withoutBuffer)).rejects.toMatchObject({ code: 'missing-file' });
});
