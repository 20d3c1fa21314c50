import { MMDPathTracer } from '@scope/mmd-pathtracer';
import { type MMDModel, setTint } from '@scope/mmd-three';
import { loadPack, setOptics, setPack } from '@scope/mmd-three/packs';
import { ball, bone, modelOf, packFiles, png, quad, type TestPart } from '@scope/testkit';
import { frontCamera, type LinearPicture, sharedRenderer } from '@scope/testkit/browser';
import { BoxGeometry, HemisphereLight, OrthographicCamera } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { furnace, load, occluder, sheet, sunAt, trace } from './scenes.ts';

/** What the test pack can show in place of its look, chosen by the param `probe`. */
const PROBES = {
  srgb: 'PtPackSampleTex(0, i.uv).rgb',
  stored: 'PtPackSampleTexLevel(1u, i.uv, 1.0).rgb',
  missing: 'PtPackSampleTex(2, i.uv).rgb * PtPackSampleTex(PtPackTexCount(), i.uv).rgb',
  sizes: 'vec3(PtPackTexSize(0).x, PtPackTexSize(2).x + PtPackTexSize(9).y, PtPackTexCount())',
  baseColor: 'i.baseColor',
  pos: 'i.pos + 4.0',
  uv: 'vec3(i.uv, i.materialClass)',
  normal: 'i.normal + 1.0',
  V: 'i.V + 1.0',
  L: 'i.L + 1.0',
  gLightColor: 'gLightColor',
  headPos: 'i.headPos',
  headRight: 'i.headRight + 1.0',
  headUp: 'i.headUp + 1.0',
  headForward: 'i.headForward + 1.0',
  head: 'vec3(i.headScale, i.headValid, PACK_API_VERSION)',
  step: 'vec3(0.3 + step(0.1, i.pos.x))',
  infinite: 'vec3(1.0 / (i.sunVis - 1.0))',
  nan: 'vec3(1.0, sqrt(-i.sunVis), 1.0)',
};
const probe = (name: keyof typeof PROBES) => ({ probe: Object.keys(PROBES).indexOf(name) + 1 });

const EVALUATE = /* glsl */ `
PtPackOut PackEvaluate(PtPackIn i) {
  PtPackOut o = PtPackOut(
    mix(vec3(0.8, 0.4, 0.2), vec3(1.0), i.params[0]), vec3(0.5, 0.5, 0.75) * i.params[1], i.params[2],
    vec2(-i.params[3], i.params[3]), vec3(i.params[4]), i.params[5] > 0.5);
  int probe = int(i.params[6]);
  if (probe > 0) o.albedo = vec3(0.0);
  ${Object.values(PROBES)
    .map((value, i) => `if (probe == ${i + 1}) o.specular = ${value};`)
    .join('\n')}
  return o;
}`;
const DEFAULTS = { white: 0, tint: 1, bias: 0, ramp: 0, specular: 0.1, flat: 0, probe: 0 };
const GREY = png('', [128, 128, 128]).bytes;

const pack = await loadPack(
  packFiles(
    {
      params: Object.entries(DEFAULTS).map(([key, value]) => ({ key, default: value, min: -1, max: 99 })),
      textures: [{ file: 'grey.png' }, { file: 'grey.png', srgb: false }, { file: 'missing.png' }],
      classes: [{ class: 'hair', match: ['髪'] }],
    },
    { 'pt_surface.glsl': EVALUATE, 'grey.png': GREY },
  ),
  { onDiagnostic() {} },
);
const tracer = new MMDPathTracer(sharedRenderer(), { onDiagnostic() {} });

async function character(params = {}, ...parts: TestPart[]): Promise<MMDModel> {
  const model = await load('character', ...(parts.length ? parts : [quad({ size: 4 })]));
  await setPack(model, pack, params);
  return model;
}

const close = { within: 0.002 };

describe('direct light', () => {
  test.each([
    [1, {}, [0.9, 0.5, 0.3]],
    [0.05, {}, [0.7, 0.4, 0.275]],
    [0.05, { ramp: 0.1 }, [0.8375, 0.4688, 0.2922]],
    [0.3, { ramp: 0.1, bias: -0.35 }, [0.5625, 0.3313, 0.2578]],
    [0.05, { flat: 1 }, [0.9, 0.5, 0.3]],
  ])('at N·L %d with %j', async (facing, params, pixel) => {
    const { root } = await character(params);
    for (const mode of ['pt', 'gi'] as const) {
      expect((await trace(tracer, [root, sunAt(facing)], { mode })).centre).toBeColor(pixel, close);
    }
  });

  test.each([
    [{}, [0.4, 0.2, 0.15]],
    [{ flat: 1 }, [0.48, 0.24, 0.16]],
  ])('behind a black occluder with %j', async (params, pixel) => {
    const { root } = await character(params);
    expect((await trace(tracer, [root, sunAt(1), occluder()])).centre).toBeColor(pixel, close);
  });

  test('at a sun intensity of 2', async () => {
    const { root } = await character();
    expect((await trace(tracer, [root, sunAt(1)], { sunIntensity: 2 })).centre).toBeColor([1.7, 0.9, 0.5], close);
  });

  test('in a mirror', async () => {
    const { root } = await character();
    const mirror = sheet(3, [0, 0, 0]).rotateY(Math.PI / 4);
    setOptics(mirror, { reflectivity: 1 });
    root.position.x = 10;
    root.rotateY(-Math.PI / 2);
    // The mirror must not shade what it shows.
    setOptics(mirror, { blocksSun: false });
    const sun = sunAt(1);
    sun.position.set(-1, 0, 0);
    expect((await trace(tracer, [root, mirror, sun], { maxBounces: 1 })).centre).toBeColor([0.9, 0.5, 0.3], close);
  });

  test('a part that receives no shadow stays lit', async () => {
    const { root } = await character({}, quad({ size: 4, receivesShadow: false }));
    expect((await trace(tracer, [root, sunAt(1), occluder()])).centre).toBeColor([0.9, 0.5, 0.3], close);
  });
});

describe('furnace', () => {
  const dark = { sunIntensity: 0, maxBounces: 3, samples: 16 };

  describe.each([false, true])('with the cache %s', (irradianceCache) => {
    test.each([
      ['pt', [0.8, 0.4, 0.2]],
      ['gi', [0.48, 0.24, 0.12]],
    ] as const)('a cube in %s', async (mode, pixel) => {
      const box = new BoxGeometry(5, 5, 5).rotateY(0.3).rotateX(0.2);
      const [positions, normals, uvs] = ['position', 'normal', 'uv'].map((name) => [...box.attributes[name].array]);
      const { root } = await character(
        { specular: 0 },
        { shape: { positions, normals, uvs, indices: [...(box.index?.array ?? [])] }, look: {} },
      );
      const picture = await trace(tracer, [root, furnace()], { ...dark, mode, irradianceCache });
      expect(picture.mean()).toBeColor([...pixel], { within: 0.01 * pixel[2] });
    });

    // The cache's noise falls with the number of its cells, and not with more samples.
    const effort = irradianceCache ? { size: 144, samples: 1 } : { size: 24, samples: 64 };
    async function underHalfSky(params: object): Promise<LinearPicture> {
      const { root } = await character({ white: 1, specular: 0, ...params }, ball({ radius: 0.5, segments: 48 }));
      const camera = new OrthographicCamera(-0.25, 0.25, 0.25, -0.25, 0.1, 100).translateZ(10);
      const sky = new HemisphereLight(0xffffff, 0x000000, Math.PI);
      return trace(tracer, [root, sky], { ...dark, ...effort, camera, irradianceCache });
    }
    // Of six bands from the top, band 1 lies about N.y = 1/4 and band 4 about N.y = −1/4.
    const band = (picture: LinearPicture, index: number) =>
      picture.mean((_, y) => Math.floor((6 * y) / picture.size) === index)[0];

    test('a sphere under half a sky shows (1 + N.y) / 2', async () => {
      const picture = await underHalfSky({});
      expect([band(picture, 1) / 0.625, band(picture, 4) / 0.375]).toBeColor([1, 1], { within: 0.01 });
    });

    test('with flatFace it is 0.5 all over', async () => {
      const picture = await underHalfSky({ flat: 1 });
      expect([band(picture, 1), band(picture, 4)]).toBeColor([0.5, 0.5], { within: 0.005 });
    });
  });

  test("a flat face's bounce passes what is nearer than 1.5 units", async () => {
    const camera = frontCamera().translateZ(-9.8);
    const lightBehind = async (distance: number) => {
      const { root } = await character({ white: 1, specular: 0, flat: 1 });
      // Small enough to lie all within 1.5 units of the middle, when it is near.
      const fringe = sheet(distance * 3, [0.25, -0.25, distance], { color: 0 });
      return (await trace(tracer, [root, fringe, furnace()], { ...dark, camera })).centre[0];
    };
    expect(await lightBehind(0.5)).toBeCloseTo(1);
    expect(await lightBehind(2)).toBeLessThan(0.5);
  });
});

test('a matt floor takes its bounced light from the albedo, and from no other output', async () => {
  const floor = sheet(8, [0, -2, 4]).rotateX(-Math.PI / 2);
  const camera = frontCamera();
  camera.position.set(0, 10, 2.5);
  camera.lookAt(0, -2, 2.5);
  const floorWith = async (params: object) =>
    (await trace(tracer, [(await character(params)).root, floor, sunAt(1)], { camera, maxBounces: 2, samples: 4 }))
      .data;
  const plain = await floorWith({});
  expect(await floorWith({ tint: 0, bias: 0.5, ramp: 0.3, specular: 5, flat: 1 })).toEqual(plain);
  expect(await floorWith({ white: 1 })).not.toEqual(plain);
});

describe('what PackEvaluate is given', () => {
  const seen = async (model: MMDModel, name: keyof typeof PROBES, shot = {}) => {
    await setPack(model, pack, probe(name));
    return (await trace(tracer, [model.root, sunAt(0.6)], shot)).centre;
  };

  test.each([
    ['srgb', [0.2159, 0.2159, 0.2159]],
    ['stored', [0.502, 0.502, 0.502]],
    ['missing', [1, 1, 1]],
    ['sizes', [4, 2, 3]],
    ['normal', [1, 1, 2]],
    ['V', [1, 1, 2]],
    ['L', [1.8, 1, 1.6]],
    ['gLightColor', [0.602, 0.602, 0.602]],
    ['head', [1, 0, 2]],
    ['headForward', [1, 1, 2]],
    ['nan', [0, 0, 0]],
    ['infinite', [0, 0, 0]],
  ] as const)('%s', async (name, pixel) => {
    expect(await seen(await character(), name)).toBeColor([...pixel], close);
  });

  test('position, UV and class', async () => {
    const model = await character({}, quad({ size: 4, name: '前髪' }));
    // The pixel right of and below the middle spans x 0..0.5 and y −0.5..0.
    expect(await seen(model, 'pos', { samples: 64 })).toBeColor([4.25, 3.75, 4], { within: 0.005 });
    expect(await seen(model, 'uv', { samples: 64 })).toBeColor([0.5625, 0.5625, 4], close);
  });

  test('the base colour is texture × diffuse, after the tint', async () => {
    const model = await character(
      {},
      quad({ size: 4, diffuse: [1, 0.5, 0, 1], texture: png('a.png', [128, 255, 255]) }),
    );
    expect(await seen(model, 'baseColor')).toBeColor([0.2159, 0.214, 0], close);
    setTint(model, { color: 0xffffff, mode: 'replace' });
    expect(await seen(model, 'baseColor')).toBeColor([1, 0.214, 0], close);
  });

  test('the posed head', async () => {
    const data = modelOf(quad({ size: 4 }));
    data.bones.push(bone('首', [0, 1, 0]), bone('頭', [1, 2, -3]));
    const model = await load('character', data);
    model.root.scale.setScalar(2);
    model.skeleton.bones[2].rotateY(Math.PI / 2);
    const expected = {
      headPos: [2, 4, 6],
      headRight: [1, 1, 0],
      headUp: [1, 2, 1],
      headForward: [2, 1, 1],
      head: [2, 1, 2],
    };
    for (const [name, pixel] of Object.entries(expected))
      expect(await seen(model, name as 'head')).toBeColor(pixel, close);
  });
});

test('the denoiser leaves a step() highlight sharp', async () => {
  const objects = [(await character(probe('step'))).root, sunAt(1)];
  const shot = { size: 16, samples: 16, maxBounces: 3 };
  const raw = await trace(tracer, objects, shot);
  const denoised = await trace(tracer, objects, { ...shot, denoise: true });
  // The edge runs through column 8.
  expect([raw.at(6, 8)[0], raw.at(10, 8)[0]]).toBeColor([0.3, 1.3], close);
  for (const [i, [level]] of raw.pixels.entries()) {
    if (Math.abs((i % 16) - 8) >= 2) expect(Math.abs(denoised.pixels[i][0] / level - 1)).toBeLessThan(0.01);
  }
});

describe('fall-backs', () => {
  const PACKED = [0.9, 0.5, 0.3];
  const DEFAULT = [1, 1, 1];

  test('models that share a pack keep their own params; a second pack warns and gets default shading', async () => {
    const [first, second, third] = await Promise.all(
      [-1.5, -0.5, 1].map((x, i) =>
        character(i === 1 ? { white: 1 } : {}, quad({ centre: [x, 0, 0], size: [i === 2 ? 2 : 1, 4] })),
      ),
    );
    await setPack(third, await loadPack(packFiles({ id: 'other' }, { 'pt_surface.glsl': EVALUATE })));
    const picture = await trace(tracer, [first.root, second.root, third.root, sunAt(1)]);
    expect([0, 3, 6].flatMap((x) => picture.at(x, 4))).toBeColor([...PACKED, 1.1, 1.1, 1.1, ...DEFAULT], close);
    expect(tracer.diagnostics).toMatchObject([{ code: 'several-packs', message: expect.stringContaining('"other"') }]);
  });

  test('a stage takes no pack, nor does a pack with no traced code, or with broken code, shade anything', async () => {
    const onDiagnostic = vi.fn();
    const packs = [
      pack,
      await loadPack(packFiles({}, { 'surface.glsl': '' })),
      await loadPack(packFiles({}, { 'pt_surface.glsl': '#include "a.glsl"', 'a.glsl': '\nfloat a = 1;' }), {
        onDiagnostic,
      }),
      pack,
    ];
    const models = await Promise.all(
      packs.map((_, i) => character({}, quad({ centre: [i - 1.5, 0, 0], size: [1, 4] }))),
    );
    for (const [i, model] of models.entries()) await setPack(model, packs[i]);
    models[0].role = 'stage';
    const objects = [...models.map(({ root }) => root), sunAt(1)];
    await trace(tracer, objects);
    const picture = await trace(tracer, objects, { stageEmission: 0 });
    // The stage shows 3 × linear(0.602).
    expect([0, 2, 4, 6].flatMap((x) => picture.at(x, 4))).toBeColor(
      [0.9627, 0.9627, 0.9627, ...DEFAULT, ...DEFAULT, ...PACKED],
      close,
    );
    expect(onDiagnostic.mock.calls).toMatchObject([
      [{ code: 'pack-compile-error', message: expect.stringContaining('a.glsl:2') }],
    ]);
  });

  test('a reload shows in the next picture and frees the program before; a broken one keeps the last good', async () => {
    const code = (level: string) =>
      `PtPackOut PackEvaluate(PtPackIn i) { return PtPackOut(vec3(${level}), vec3(1), 0.0, vec2(0), vec3(0), false); }`;
    const files = packFiles({}, { 'pt_surface.glsl': code('0.25') });
    const edited = await loadPack(files, { onDiagnostic() {} });
    const model = await character();
    await setPack(model, edited);
    const levelAfter = async (level: string) => {
      files[1].data = new TextEncoder().encode(code(level));
      await edited.reload();
      return (await trace(tracer, [model.root, sunAt(1)])).centre[0];
    };
    expect(await levelAfter('0.25')).toBeCloseTo(0.25);
    const programs = tracer.renderer.info.programs?.length;
    expect(await levelAfter('oops')).toBeCloseTo(0.25);
    expect(edited.diagnostics).toMatchObject([{ message: expect.stringContaining("pt_surface.glsl:1: 'oops'") }]);
    expect(await levelAfter('0.5')).toBeCloseTo(0.5);
    expect(tracer.renderer.info.programs?.length).toBe(programs);
  });
});
