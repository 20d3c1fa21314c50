import { bakeTint, decodeImage } from '@scope/mmd-core';
import { MMDToonMaterial, MMDToonMaterialBuilder, RenderMethod, setTint } from '@scope/mmd-three';
import { materialMorph, modelOf, png, quad, vertexMorph } from '@scope/testkit';
import {
  DataTexture,
  LinearFilter,
  Mesh,
  MeshBasicMaterial,
  MeshNormalMaterial,
  NormalBlending,
  PlaneGeometry,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, BUILDERS, draw, drawEvenly, GREEN, load, pixelAt, RED, ROUGHLY, WHITE } from './stage.ts';

const DYE = 0xcc2222;
const textured = (texel, look = {}) => modelOf(quad({ color: WHITE, texture: png('a.png', texel), ...look }));

function textureOf({ data, width, height }, settings = {}) {
  const filters = { magFilter: LinearFilter, wrapS: RepeatWrapping, wrapT: RepeatWrapping };
  return Object.assign(new DataTexture(data, width, height), filters, settings, { needsUpdate: true });
}

const imageOf = (texel, size = 4) => decodeImage(png('a.png', texel, size, size).bytes);

describe.each(BUILDERS)('tint under %s', (_, Builder) => {
  const loadWith = (data, options) => load(data, { materialBuilder: new Builder(options) });

  /** The tint comes first, so a tinted part looks like one whose texture has the expected colour. */
  async function expectTexel(model, expected) {
    const reference = await drawEvenly(await loadWith(textured(expected)));
    if (Builder !== BUILDERS[1][1]) expect(reference.centre).toBeColor(expected);
    expect((await drawEvenly(model)).centre).toBeColor(reference.centre);
  }

  test.each([
    [128, 0, [204, 34, 34], [204, 34, 34]],
    [96, 0, [172, 2, 2], [204, 34, 34]],
    [96, 128, [134, 49, 49], [150, 65, 65]],
    [96, 255, [96, 96, 96], [96, 96, 96]],
  ])("grey %d at alpha %d, masked by 'alpha'", async (grey, alpha, addSigned, replace) => {
    const model = await loadWith(textured([grey, grey, grey, alpha]));
    setTint(model, { color: DYE, mask: 'alpha' });
    await expectTexel(model, addSigned);
    setTint(model.parts[0], { color: DYE, mask: 'alpha', mode: 'replace' });
    await expectTexel(model, replace);
  });

  test('a part with no texture counts as white', async () => {
    const model = await loadWith(modelOf(quad({ color: WHITE })));
    setTint(model, { color: 'rgb(200, 100, 50)', mode: 'multiply' });
    await expectTexel(model, [200, 100, 50]);
  });

  test('four colours follow the channels of a mask, in order', async () => {
    const model = await loadWith(textured([128, 128, 128]));
    const channels = [
      [255, 0, 0, 0],
      [255, 255, 0, 0],
      [0, 0, 255, 0],
      [0, 0, 255, 255],
    ];
    const mask = textureOf(await imageOf((x, y) => channels[(y >> 2) * 2 + (x >> 2)], 8));
    setTint(model.parts, { mask, mode: 'replace', colors: ['red', 0x00ff00, 'blue', 'black'] });
    const picture = await drawEvenly(model);
    for (const [x, y, color] of [
      [-0.5, 0.5, RED],
      [0.5, 0.5, GREEN],
      [-0.5, -0.5, BLUE],
      [0.5, -0.5, BLACK],
    ]) {
      expect(pixelAt(picture, x, y)).toBeColor(color, ROUGHLY);
    }
  });

  test('the baked texture equals the shader', async () => {
    const texel = (x, y) => [x * 8, y * 8, (x * y) % 256, 255];
    const mask = await imageOf((x, y) => [x * 8, 255 - y * 8, (x + y) * 4, y * 4], 32);
    const colors = [DYE, 0x2060e0, 0x80ff40, 0x303030];
    for (const mode of ['addSigned', 'replace', 'multiply']) {
      // 32 texels fall on 32 pixels.
      const tinted = await loadWith(modelOf(quad({ color: WHITE, texture: png('a.png', texel, 32, 32) })));
      setTint(tinted, { colors, mode, mask: textureOf(mask) });
      const { data } = bakeTint(await imageOf(texel, 32), { colors, mode, mask });
      const baked = png('b.png', (x, y) => data.subarray((y * 32 + x) * 4, (y * 32 + x + 1) * 4), 32, 32);
      const expected = await drawEvenly(await loadWith(modelOf(quad({ color: WHITE, texture: baked }))));
      expect((await drawEvenly(tinted)).countDifferences(expected, 1)).toBe(0);
    }
  });

  test('tinting a clone leaves the original, and the clone starts from its tint', async () => {
    const model = await loadWith(textured([128, 128, 128]));
    setTint(model, { color: DYE });
    const clone = model.clone();
    await expectTexel(clone, [204, 34, 34]);
    setTint(clone, { color: 0x2244cc });
    await expectTexel(clone, [34, 68, 204]);
    await expectTexel(model, [204, 34, 34]);
    clone.dispose();
    await expectTexel(model, [204, 34, 34]);
  });

  test('the tint stays through a rebuild, and null gives the earlier picture back', async () => {
    const model = await load(textured([128, 128, 128]), { materialBuilder: null });
    setTint(model, { color: DYE });
    await model.setMaterialBuilder(new Builder());
    await expectTexel(model, [204, 34, 34]);
    setTint(model, null);
    await expectTexel(model, [128, 128, 128]);
  });

  test("under AlphaEvaluation, 'alpha' makes a cut-out part solid until the tint goes", async () => {
    const model = await loadWith(textured([128, 128, 128, 0]), { renderMethod: RenderMethod.AlphaEvaluation });
    setTint(model, { color: DYE, mask: 'alpha' });
    expect(model.parts[0].alphaMode).toBe('opaque');
    await expectTexel(model, [204, 34, 34]);
    setTint(model, null);
    expect((await drawEvenly(model)).centre).toBeColor(BLACK);
  });
});

describe('tint', () => {
  test("'addSigned' in one pass equals the signed sum with the plain texture blended over it", async () => {
    const texel = (x, y) => [x * 8, 128, 255 - x * 8, y * 8];
    const texture = png('a.png', texel, 32, 32);
    const once = await load(modelOf(quad({ texture })));
    setTint(once, { color: DYE, mask: 'alpha' });
    const twice = await load(
      modelOf(quad({ texture: png('b.png', (x, y) => texel(x, y).slice(0, 3), 32, 32) }), quad({ texture })),
    );
    setTint(twice.parts[0], { color: DYE });
    expect((await draw(once)).countDifferences(await draw(twice), 1)).toBe(0);
  });

  test('lighting, sphere and toon come after it', async () => {
    const look = {
      color: [255, 255, 128],
      sharedToon: 2,
      normal: [0, -1, 0],
      sphereTexture: png('s.png', [0, 50, 0]),
      sphereMode: 'add',
    };
    const model = await load(textured([128, 128, 128], look));
    setTint(model, { color: DYE });
    // (204, 34, 34 × 0.5) × 154/255 + (0, 50, 0).
    expect((await draw(model)).centre).toBeColor([123, 71, 10]);
  });

  test("with no mask or a texture's, alpha stays transparency", async () => {
    const model = await load(textured([128, 128, 128, 128]));
    for (const mask of [undefined, textureOf(await imageOf(RED))]) {
      setTint(model, { color: DYE, mask });
      expect((await draw(model)).centre).toBeColor([102, 17, 17]);
    }
  });

  test("a mask repeats over a model's UVs", async () => {
    const model = await load(textured(BLACK, { uv: [0, -1, 1, 0] }));
    const { data } = await imageOf((_, y) => [y < 4 ? 0 : 255, 0, 0], 8);
    setTint(model, {
      color: 'lime',
      mode: 'replace',
      mask: Object.assign(new DataTexture(data, 8, 8), { needsUpdate: true }),
    });
    expect(pixelAt(await draw(model), 0, -0.5)).toBeColor(GREEN);
  });

  test('a clone of a tinted plain mesh takes a tint of its own', async () => {
    const left = new Mesh(new PlaneGeometry(), new MeshBasicMaterial()).translateX(-1);
    setTint(left, { color: 'red', mode: 'replace' });
    const right = left.clone().translateX(2);
    setTint(right, { color: 'blue', mode: 'replace' });
    const picture = await draw([left, right]);
    expect(pixelAt(picture, -1, 0)).toBeColor(RED);
    expect(pixelAt(picture, 1, 0)).toBeColor(BLUE);
  });

  test('a plain mesh keeps its blending, and a material with no colour is left alone', () => {
    const faded = new Mesh(undefined, new MeshBasicMaterial({ opacity: 0.5, alphaTest: 0.25 }));
    const normals = new MeshNormalMaterial();
    const colorless = new Mesh(undefined, normals);
    setTint([faded, colorless], { color: 'red' });
    expect(faded.material).toMatchObject({ blending: NormalBlending, transparent: false, alphaTest: 0.25 });
    expect(colorless.material).toBe(normals);
    expect(() => setTint(colorless, { color: 'red' })).toThrow('MeshNormalMaterial has no colour');
  });

  test('a mask with the settings of a colour texture lies and weighs the same', async () => {
    const model = await load(textured(BLACK));
    const mask = textureOf(await imageOf((_, y) => [y < 4 ? 128 : 0, 0, 0], 8), {
      flipY: true,
      colorSpace: SRGBColorSpace,
    });
    setTint(model, { color: 'white', mode: 'replace', mask });
    const picture = await draw(model);
    expect(pixelAt(picture, 0, 0.5)).toBeColor([128, 128, 128]);
    expect(pixelAt(picture, 0, -0.5)).toBeColor(BLACK);
  });

  test.each([MeshBasicMaterial, MMDToonMaterial])(
    'a plain mesh is dyed without those that share its material',
    async (Material) => {
      const material = new Material({ map: textureOf(await imageOf([96, 96, 96]), { colorSpace: SRGBColorSpace }) });
      const [left, right] = [-1, 1].map((x) => new Mesh(new PlaneGeometry().translate(x, 0, 0), material));
      setTint(left, { color: DYE });
      const picture = await draw([left, right]);
      expect(pixelAt(picture, -1, 0)).toBeColor([172, 2, 2]);
      expect(pixelAt(picture, 1, 0)).toBeColor([96, 96, 96]);
      setTint(left, null);
      expect(left.material).toBe(material);
    },
  );

  test.each(['parts', 'single'])(
    '%s: a clone has its own pose and morphs, and outlives its original',
    async (meshLayout) => {
      const data = modelOf(quad({ color: RED, size: 0.5 }), quad({ color: BLUE, size: 0.25 }));
      data.morphs = [
        vertexMorph('up', [0, 1, 2, 3], [0, 1, 0]),
        materialMorph('green', { material: 0, operation: 'add', ambient: [-1, 1, 0] }),
      ];
      const model = await load(data, { meshLayout, materialBuilder: new MMDToonMaterialBuilder() });
      model.morphs.set('up', 1);
      model.morphs.set('green', 1);
      await draw(model);
      const clone = model.clone();
      clone.skeleton.bones[0].position.x = 1;
      expect(pixelAt(await draw(clone), 1, 1)).toBeColor(GREEN);
      clone.morphs.set('up', -1);
      clone.morphs.set('green', 0);
      const both = await draw([model, clone]);
      expect(
        [pixelAt(both, 0, 1), pixelAt(both, 1, -1), pixelAt(both, 1, 1)].map((pixel) => pixel.slice(0, 3)),
      ).toEqual([GREEN, RED, BLACK]);
      model.dispose();
      const alone = await draw(clone);
      expect([pixelAt(alone, 1, -1), pixelAt(alone, 1, 0)].map((pixel) => pixel.slice(0, 3))).toEqual([RED, BLUE]);
      clone.dispose();
    },
  );
});
