import { bmp, modelOf, png, quad } from '@scope/testkit';
import { createRenderer, isWebGPU, render, sceneOf } from '@scope/testkit/browser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { draw, load, pixelAt } from './stage.ts';

async function freshRenderer() {
  const renderer = await createRenderer();
  onTestFinished(() => renderer.dispose());
  return renderer;
}

test('a PNG gives up its pixels once uploaded, and another renderer still gets its stored values', async () => {
  // Clear on the left. Filtering across the border shows the colour that premultiplying would lose.
  const texture = png('a.png', (x) => (x < 2 ? [200, 100, 50, 0] : [20, 40, 200, 255]));
  const model = await load(modelOf(quad({ size: 4, texture })));
  const { map } = model.parts[0].material;
  const bitmap = map.image;
  const first = await draw(model);
  await vi.waitFor(() => expect(bitmap.width).toBe(0));
  const second = await draw(model, { renderer: await freshRenderer() });
  expect(pixelAt(second, 1, 0)).toBeColor([20, 40, 200]);
  expect(second.countDifferences(first, 0)).toBe(0);
});

test('a BMP is decoded again for another renderer', async () => {
  const model = await load(
    modelOf(quad({ texture: bmp('a.bmp', [20, 40, 200], { width: 16, height: 16, depth: 24 }) })),
  );
  const { map } = model.parts[0].material;
  const pixels = map.image;
  await draw(model);
  await vi.waitFor(() => expect(map.image).not.toBe(pixels));
  expect((await draw(model, { renderer: await freshRenderer() })).centre).toBeColor([20, 40, 200]);
});

test.each([
  ['flat', (x, y) => [x >> 7, y >> 7, 0, x < 200 ? 0 : 255]],
  ['noisy', (x, y) => [x & 255, y & 255, (x * y) & 255, 255]],
])('a %s image of several strips comes back texel for texel once it has been uploaded', async (_, texel) => {
  const [width, height] = [512, 512];
  const model = await load(modelOf(quad({ texture: bmp('a.bmp', texel, { width, height, depth: 32 }) })));
  const { map } = model.parts[0].material;
  const pixels = map.image;
  await draw(model);
  await vi.waitFor(() => expect(map.image).not.toBe(pixels));
  const expected = Array.from({ length: width * height }, (_, i) => texel(i % width, Math.floor(i / width))).flat();
  expect(map.image.data.findIndex((value, i) => value !== expected[i])).toBe(-1);
  expect(map.image.data).toHaveLength(expected.length);
});

test('one see-through texel in the last rows of a large image blends only the part over it', async () => {
  const texture = png('a.png', (x, y) => [0, 0, 0, x === 500 && y === 590 ? 254 : 255], 510, 600);
  const model = await load(modelOf(quad({ texture, uv: [0.1, 0.1, 0.9, 0.9] }), quad({ texture })));
  expect(model.parts.map(({ alphaMode }) => alphaMode)).toEqual(['opaque', 'blend']);
});

test.skipIf(isWebGPU)('toon parts share one program, and keep their own properties', async () => {
  const looks = [{}, { texture: png('a.png', [9, 9, 9]) }, { doubleSided: true }, { alpha: 0.5 }];
  const model = await load(modelOf(...looks.map((look) => quad(look))));
  const properties = () =>
    model.parts.map(({ material: { map, side, blending, alphaTest, version } }) => [
      map,
      side,
      blending,
      alphaTest,
      version,
    ]);
  const before = properties();
  const renderer = await freshRenderer();
  const scene = sceneOf([model.root]);
  for (let frame = 0; frame < 2; frame++) render(scene, { renderer });
  expect(renderer.info.programs).toHaveLength(1);
  expect(properties()).toEqual(before);
});
