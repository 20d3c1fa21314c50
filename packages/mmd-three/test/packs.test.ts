import { loadPack, setOptics, setPack } from '@scope/mmd-three/packs';
import { MMDLoader, setTint } from '@scope/mmd-three/webgpu';
import { filesOf, modelOf, packFiles, quad } from '@scope/testkit';
import { Group, Mesh, MeshBasicMaterial } from 'three';
import { expect, test, vi } from 'vitest';
import { opticsOf } from '../src/pack/optics.ts';

test('a model that was loaded for WebGPU keeps its materials, with one warning', async () => {
  const model = await new MMDLoader().parseAsync(filesOf(modelOf(quad())));
  const { material } = model.parts[0];
  const onDiagnostic = vi.fn();
  const pack = await loadPack(packFiles({}, { 'surface.glsl': '' }), { onDiagnostic });
  for (let i = 0; i < 2; i++) await setPack(model, pack);
  expect(model.parts[0].material).toBe(material);
  expect(onDiagnostic.mock.calls).toMatchObject([[{ code: 'packs-unsupported' }]]);
});

test.each([{ reflectivity: 2 }, { roughness: Number.NaN }, { ior: 0.5 }])('the optics %o are refused', (optics) => {
  expect(() => setOptics(new Mesh(), optics)).toThrow('is a number from');
});

test('optics refuse an unknown name, and a target that is none', () => {
  expect(() => setOptics(new Mesh(), { reflectance: 1 } as never)).toThrow('no optic "reflectance"');
  expect(() => setOptics(undefined as never, { ior: 1.5 })).toThrow('has no optics');
});

test('optics reach all of a model or a group, and outlast a tint', async () => {
  const model = await new MMDLoader().parseAsync(filesOf(modelOf(quad())));
  const [part] = model.parts;
  const mesh = new Mesh(undefined, new MeshBasicMaterial());
  setOptics([model, new Group().add(mesh)], { reflectivity: 0.5 });
  setOptics(mesh.material, { ior: 1.5 });
  setTint(mesh, { color: 'red' });
  expect(opticsOf(part.material, part.mesh, part)).toMatchObject({ reflectivity: 0.5, ior: 1 });
  expect(opticsOf(mesh.material, mesh)).toMatchObject({ reflectivity: 0.5, ior: 1.5 });
});
