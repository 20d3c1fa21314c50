import { describeMaterial, openSource } from '@scope/mmd-core';
import { MMDLight, MMDToonMaterial, MMDToonMaterialBuilder, setDrawOrder } from '@scope/mmd-three';
import { filesOf, modelOf, png, quad, uvMorph } from '@scope/testkit';
import { isWebGPU } from '@scope/testkit/browser';
import { AmbientLight, DataTexture, DirectionalLight, Mesh, PlaneGeometry, PointLight, SRGBColorSpace } from 'three';
import { describe, expect, test } from 'vitest';
import {
  BLACK,
  BLUE,
  BUILDERS,
  centreOf,
  draw,
  drawEvenly,
  GREEN,
  load,
  pixelAt,
  RED,
  ROUGHLY,
  WHITE,
} from './stage.ts';

// MMD's light comes from L = (0.408, 0.816, 0.408), so a quad that faces the camera has N·L = 0.408.
const AWAY_FROM_LIGHT = [0, -1, 0];
const grey = (level) => [level, level, level];
const corners = png(
  'corners.png',
  (x, y) =>
    [
      [RED, GREEN],
      [BLUE, WHITE],
    ][y >> 2][x >> 2],
  8,
  8,
);

describe('colour', () => {
  test.each([
    ['diffuse × 0.602 + ambient', { diffuse: [0.5, 1, 0, 1], ambient: [0.2, 0, 0.4] }, [128, 154, 102]],
    ['the sum is clamped before the texture', { ambient: [1, 1, 1], texture: png('a.png', grey(100)) }, grey(100)],
    ['a lit mid-grey texture stays that grey', { texture: png('a.png', grey(128)) }, grey(128)],
    ['with no toon, the unlit side is as bright', { color: grey(200), normal: AWAY_FROM_LIGHT }, grey(200)],
    ['a shared toon leaves the lit side alone', { sharedToon: 2 }, WHITE],
    ['toon03 shades to 154', { sharedToon: 2, normal: AWAY_FROM_LIGHT }, grey(154)],
    [
      'a ramp with a pink dark side shades pink',
      { toonTexture: png('toon.png', (_, y) => (y < 2 ? WHITE : [250, 150, 180])), normal: AWAY_FROM_LIGHT },
      [250, 150, 180],
    ],
    [
      'a ramp does not wrap round at its end',
      { toonTexture: png('toon.png', (_, y) => (y < 3 ? WHITE : BLUE)), normal: [-0.408, -0.816, 0.408] },
      BLUE,
    ],
    // N·H = 1.408 / 1.678 = 0.839.
    ['the highlight is 0.602 × 0.839²', { color: BLACK, specular: [1, 1, 0], specularPower: 2 }, [108, 108, 0]],
    ['a power of 0 counts as 0.1', { color: BLACK, specular: [1, 1, 1], specularPower: 0 }, grey(151)],
    [
      'a power of 0 leaves no black where the highlight ends',
      { color: grey(90), specular: [1, 1, 1], specularPower: 0, normal: AWAY_FROM_LIGHT },
      grey(90),
    ],
    [
      'a sphere map multiplies',
      { color: grey(200), sphereTexture: png('s.png', [255, 128, 0]), sphereMode: 'multiply' },
      [200, 100, 0],
    ],
    [
      'the toon does not darken an added sphere map',
      {
        color: grey(100),
        sphereTexture: png('s.png', grey(50)),
        sphereMode: 'add',
        sharedToon: 2,
        normal: AWAY_FROM_LIGHT,
      },
      grey(110),
    ],
    [
      'a normal up and right reads the top right',
      { sphereTexture: corners, sphereMode: 'multiply', normal: [0.5, 0.5, -Math.SQRT1_2] },
      GREEN,
    ],
    [
      'a normal down and left reads the bottom left',
      { sphereTexture: corners, sphereMode: 'multiply', normal: [-0.5, -0.5, -Math.SQRT1_2] },
      BLUE,
    ],
    ['a sphere map that is off changes nothing', { sphereTexture: corners, sphereMode: 'off' }, WHITE],
    ['a texture repeats', { texture: corners, uv: [3.75, -1.75, 3.75, -1.75] }, GREEN],
    ['a back face is culled', { facingAway: true }, BLACK],
    ['a back face keeps its normal', { facingAway: true, doubleSided: true, sharedToon: 2 }, WHITE],
  ])('%s', async (_, look, expected) => {
    expect(await centreOf(modelOf(quad(look)))).toBeColor(expected);
  });

  test.each(BUILDERS)('%s: UV (0, 0) is the top left', async (_, Builder) => {
    const picture = await drawEvenly(
      await load(modelOf(quad({ texture: corners, ambient: [1, 1, 1] })), { materialBuilder: new Builder() }),
    );
    expect(pixelAt(picture, -0.5, 0.5)).toBeColor(RED, ROUGHLY);
    expect(pixelAt(picture, 0.5, 0.5)).toBeColor(GREEN, ROUGHLY);
    expect(pixelAt(picture, -0.5, -0.5)).toBeColor(BLUE, ROUGHLY);
  });

  test('a matt Physical part shows its texture in even light, with no missing or doubled sRGB conversion', async () => {
    const model = await load(modelOf(quad({ texture: png('a.png', grey(128)) })), {
      materialBuilder: new BUILDERS[2][1](),
    });
    expect((await drawEvenly(model)).centre).toBeColor(grey(128));
  });

  test('a sub-texture is read at the first additional UV, which morphs', async () => {
    const data = modelOf(quad({ sphereTexture: corners, sphereMode: 'subTexture' }));
    data.vertices.additionalUvs = [new Float32Array(16).fill(0.25)];
    data.morphs = [uvMorph('right', [0, 1, 2, 3], [0.5, 0, 0, 0], 1)];
    const model = await load(data);
    expect((await draw(model)).centre).toBeColor(RED);
    model.morphs.set('right', 1);
    expect((await draw(model)).centre).toBeColor(GREEN);
  });

  test('a missing texture leaves the part its colour', async () => {
    const data = modelOf(quad({ color: [10, 120, 200], texture: png('gone.png', RED) }));
    data.images = [];
    expect(await centreOf(data)).toBeColor([10, 120, 200]);
  });
});

describe('further lights', () => {
  const shaded = () =>
    modelOf(quad({ diffuse: [0.5, 0.5, 0.5, 1], ambient: [0.2, 0.2, 0.2], sharedToon: 2, normal: AWAY_FROM_LIGHT }));
  const fromBelow = (color, intensity) => {
    const light = new DirectionalLight(color, intensity);
    light.position.set(0, -1, 0);
    return light;
  };

  test('a brighter light adds to the shade that MMDLight leaves', async () => {
    // 0.501 × 154 = 77, and red gains 0.5 × 1.204 × 255 = 154.
    const lights = [fromBelow(0xff0000, 2 * Math.PI), fromBelow(0xffffff, 0), new MMDLight()];
    expect(await centreOf(shaded(), {}, { lights })).toBeColor([231, 77, 77]);
  });

  test('with no MMDLight, the brightest directional light takes its place', async () => {
    expect(
      await centreOf(shaded(), {}, { lights: [new DirectionalLight(0xffffff, 0), fromBelow(0xffffff, Math.PI)] }),
    ).toBeColor(grey(128));
  });

  test('ambient and point lights add too', async () => {
    const lamp = new PointLight(0x0000ff, Math.PI, 0, 0);
    lamp.position.y = -5;
    const lights = [new MMDLight(), new AmbientLight(0x00ff00, Math.PI), lamp];
    expect(await centreOf(shaded(), {}, { lights })).toBeColor([77, 154, 154]);
  });

  test('no amount of light washes a texture out', async () => {
    const lights = [new MMDLight(), new AmbientLight(0xffffff, 50)];
    expect(await centreOf(modelOf(quad({ texture: png('a.png', [200, 100, 50]) })), {}, { lights })).toBeColor([
      200, 100, 50,
    ]);
  });

  test("MMDLight takes the numbers of MMD's light panel", async () => {
    const lights = [new MMDLight().setMMDDirection([0, 1, 0]).setMMDColor([1, 0.4, 0])];
    expect(await centreOf(shaded(), {}, { lights })).toBeColor([179, 102, 51]);
  });
});

describe('PMX 2.1', () => {
  test.each(BUILDERS)('%s: vertex colours multiply', async (_, Builder) => {
    const data = modelOf(quad({ color: WHITE, hasVertexColor: true }));
    data.vertices.additionalUvs = [Float32Array.from({ length: 16 }, (_, i) => [1, 0.5, 0, 1][i % 4])];
    const { centre } = await drawEvenly(await load(data, { materialBuilder: new Builder() }));
    expect(centre).toBeColor([255, 128, 0], Builder === BUILDERS[1][1] ? ROUGHLY : { within: 1 });
  });

  test.each(['parts', 'single'])('%s: points and lines draw in place of triangles', async (meshLayout) => {
    const points = quad({ color: RED, primitive: 'points', edgeSize: 4, size: 3, hasEdge: true });
    const lines = quad({ color: GREEN, primitive: 'lines', centre: [1 / 32, 1 / 32, 0], facingAway: true });
    const picture = await draw(
      await load(modelOf(points, lines, quad({ color: BLUE, size: 0.25, centre: [0.5, 0.5, 0] })), { meshLayout }),
    );
    // WebGPU has no points of more than one pixel.
    expect(picture.countColor(RED)).toBe(isWebGPU ? 4 : 4 * 4 * 4);
    // Four sides and a diagonal, of 32 pixels each.
    expect(picture.countColor(GREEN)).toBeGreaterThan(150);
    expect(picture.countColor(GREEN)).toBeLessThan(165);
    expect(picture.countColor(BLUE)).toBe(16);
  });
});

describe('on a plain mesh', () => {
  test('the toon material takes colours and sRGB textures as three.js users give them', async () => {
    const map = new DataTexture(Uint8Array.of(200, 100, 50, 255), 1, 1);
    Object.assign(map, { colorSpace: SRGBColorSpace, needsUpdate: true });
    const material = new MMDToonMaterial({ color: 0x000000, ambient: 0xff80ff, map });
    expect((await draw(new Mesh(new PlaneGeometry(), material))).centre).toBeColor([200, 50, 50]);
    expect(material.clone().map).toBe(map);
  });

  test('built materials and a draw order work with no model', async () => {
    const data = modelOf(
      quad({ texture: png('veil.png', [255, 0, 0, 0]) }),
      quad({ color: GREEN }),
      quad({ texture: png('a.png', BLUE) }),
    );
    const source = await openSource(filesOf(data));
    const builder = new MMDToonMaterialBuilder();
    const materials = await Promise.all([0, 1, 2].map((i) => builder.build(describeMaterial(data, i), { source })));
    const [clear, green, blue] = materials.map((material) => new Mesh(new PlaneGeometry(), material));
    setDrawOrder([blue, green, clear], 10);
    expect((await draw([clear, green, blue])).centre).toBeColor(GREEN);
    setDrawOrder([green, blue, clear], 10);
    expect((await draw([clear, green, blue])).centre).toBeColor(BLUE);
  });
});
