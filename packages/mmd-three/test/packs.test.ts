import { loadPack, setOptics, setPack } from '@scope/mmd-three/packs';
import { MMDLoader } from '@scope/mmd-three/webgpu';
import { filesOf, modelOf, packFiles, quad } from '@scope/testkit';
import { Mesh } from 'three';
import { expect, test, vi } from 'vitest';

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
