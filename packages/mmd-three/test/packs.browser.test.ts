import {
  MMDLight,
  MMDLoader,
  type MMDModel,
  MMDStandardMaterialBuilder,
  RenderMethod,
  setTint,
} from '@scope/mmd-three';
import {
  getPack,
  getPackParams,
  loadPack,
  MMDPackMaterialBuilder,
  packCompiles,
  setOptics,
  setPack,
  setPackParams,
} from '@scope/mmd-three/packs';
import {
  ball,
  bone,
  filesOf,
  type Look,
  materialMorph,
  modelOf,
  packFiles,
  png,
  quad,
  type TestModel,
  vertexMorph,
} from '@scope/testkit';
import { frontCamera, LinearPicture, linearTarget, render, sceneOf, sharedRenderer } from '@scope/testkit/browser';
import { LinearToneMapping, Mesh, MeshBasicMaterial, NoToneMapping, PlaneGeometry } from 'three';
import { describe, expect, test, vi } from 'vitest';

/** What the test pack can show, chosen by the param `probe`, and what that is for the model of `subject`. */
const PROBES: [glsl: string, expected: number[]][] = [
  ['s.worldPos', [0.25, -0.25, -1]],
  ['s.N', [0, 0.6, 0.8]],
  ['s.V', [0, 0, 1]],
  ['s.L', [0.4082, 0.8165, 0.4082]],
  ['vec3(s.uv, s.viewZ)', [0.5625, 0.5625, 11]],
  ['vec3(s.pixel, s.shadow)', [4.5, 4.5, 1]],
  ['s.tex.rgb', [0.8, 0.4, 0.2]],
  ['vec3(s.alpha, s.materialClass == PACK_HAIR, PACK_API_VERSION)', [1, 1, 2]],
  ['vec3(s.hasHead, s.headScale, gSunIntensity)', [1, 1, 1]],
  ['s.headPos', [1, 2, 3]],
  ['s.headRight + 2.0 * s.headUp + 4.0 * s.headForward', [4, 2, -1]],
  ['gLightColor', [0.602, 0.602, 0.602]],
  ['PackDiffuse().rgb', [0.5, 1, 0]],
  ['PackAmbient() + 10.0 * PackSpecular()', [1.2, 2.5, 3.3]],
  ['vec3(PackSpecularPower(), PackEdgeReflectivity(), PackParam(15) + PackParam(99u))', [7, 0.25, 0]],
  ['PackMmdLit(s)', [0.4008, 0.4, 0.06]],
  ['vec3(PackSphereMode(), PackHasToon(), PackTexCount())', [2, 1, 6]],
  ['PackSampleSphere(s.N)', [1, 0, 0]],
  ['vec3(PackSampleToon(0.0).r, PackSampleToon(1.0).r, LinearToSrgb(SrgbToLinear(vec3(0.3))).r)', [1, 0.6039, 0.3]],
  ['vec3(PackSampleTex(0, s.uv).r, PackSampleTex(1u, s.uv).r, PackSampleTex(2, s.uv).r)', [0.2159, 0.502, 1]],
  ['vec3(PackTexSize(3), PackTexSize(2).x + PackTexSize(6).x + PackTexSize(-1).x)', [2, 4, 0]],
  ['PackSampleTex(PackTexCount(), s.uv).rgb', [1, 1, 1]],
  // Textures 3 and 4 are white in their top left quarter alone. The first wraps and the second clamps.
  ['vec3(RED(3, 0.25, 0.125), RED(3, 0.25, 0.875), RED(3, 0.5, 0.125))', [1, 0, 0.5]],
  ['vec3(RED(3, 1.25, 0.125), RED(3, 0.0, 0.125), RED(3, 0.25, -0.125))', [1, 0.5, 0]],
  ['vec3(RED(4, 1.25, 0.125), RED(4, 0.0, 0.125), RED(4, 0.25, -0.125))', [0, 1, 1]],
  ['vec3(LEVEL(1.0), LEVEL(9.0), LEVEL(1.5))', [0.503, 0.25, 0.377]],
  ['vec3(PackSampleTex(3, s.uv * 64.0).r, PackSampleTexLevel(5, vec2(0.5, 0.9), 0.0).gb)', [0.25, 1, 0]],
  ['vec3(PI, luminance(2.0), map)', [3, 4, 5]],
];
const SHOWS_LOOK = PROBES.length;

const SURFACE = /* glsl */ `
#define PACK_HAS_EDGE 1
#define RED(i, u, v) PackSampleTexLevel(i, vec2(u, v), 0.0).r
#define LEVEL(lod) PackSampleTexLevel(3, vec2(0.25), lod).r
// Names that three.js has too.
const float PI = 3.0, map = 5.0;
float luminance(float uv) { return 2.0 * uv; }

PackResult PackShade(PackSurface s) {
  if (fwidth(gl_FragCoord.x) > 9.0) discard;
  vec3 color = SrgbToLinear(PackMmdLit(s)) * s.shadow * gSunIntensity;
  ${PROBES.map(([glsl], i) => `if (PackParam(0) == ${i}.0) color = ${glsl};`).join('\n')}
  return PackResult(color, s.alpha * PackParam(1), 0.75, true);
}

PackEdgeResult PackEdge(uint materialClass, vec4 mmdEdgeColor, float mmdEdgeSize) {
  return PackEdgeResult(vec4(mmdEdgeColor.b, mmdEdgeSize / 80.0, PackDiffuse().r * gLightColor.r, 1.0), PackParam(2));
}`;

const pack = await loadPack(
  packFiles(
    {
      classes: [{ class: 'hair', match: ['髪'] }],
      params: [
        { key: 'probe', default: SHOWS_LOOK, max: 99 },
        { key: 'alpha', default: 1 },
        { key: 'width', default: 1, max: 2 },
      ],
      textures: [
        { file: 'grey.png' },
        { file: 'grey.png', srgb: false },
        { file: 'missing.png' },
        { file: 'corner.png' },
        { file: 'corner.png', address: 'clamp' },
        { file: 'large.png', srgb: false },
      ],
    },
    {
      'surface.glsl': SURFACE,
      'grey.png': png('', [128, 128, 128]).bytes,
      'corner.png': png('', (x, y) => Array(3).fill(x < 1 && y < 2 ? 255 : 0), 2, 4).bytes,
      // More texels than one page of the array holds.
      'large.png': png('', (_, y) => (y < 1000 ? [0, 0, 255] : [0, 255, 0]), 4096, 1200).bytes,
    },
  ),
  { onDiagnostic() {} },
);

const renderer = sharedRenderer();
const close = { within: 0.002 };

async function character(data: TestModel, chosen = pack): Promise<MMDModel> {
  data.bones.push(bone('頭', [1, 2, -3]));
  return new MMDLoader().parseAsync(filesOf(data), { materialBuilder: new MMDPackMaterialBuilder({ pack: chosen }) });
}
const wall = (look: Look = {}) => modelOf(quad({ size: 4, ...look }));

function lightOf(models: MMDModel[], size = 8, attachment = 0): LinearPicture {
  const target = linearTarget(size, attachment + 1);
  renderer.setRenderTarget(target);
  renderer.render(sceneOf([...models.map(({ root }) => root), new MMDLight()]), frontCamera());
  renderer.setRenderTarget(null);
  const picture = LinearPicture.read(renderer, target, attachment);
  target.dispose();
  return picture;
}

describe('what PackShade is given', async () => {
  const subject = await character(
    modelOf(
      quad({
        name: '前髪',
        size: 4,
        centre: [0, 0, 1],
        normal: [0, 0.6, -0.8],
        diffuse: [0.5, 1, 0, 1],
        ambient: [0.2, 0.5, 0.3],
        specular: [0.1, 0.2, 0.3],
        specularPower: 7,
        texture: png('t.png', [204, 102, 51]),
        sphereTexture: png('s.png', (_, y) => (y < 2 ? [255, 0, 0] : [0, 0, 255])),
        sphereMode: 'add',
        sharedToon: 2,
      }),
    ),
  );
  subject.skeleton.bones[1].rotateY(Math.PI / 2);
  setOptics(subject.parts[0], { reflectivity: 0.25 });

  test.each(PROBES.map(([glsl, expected], probe) => ({ glsl, expected, probe })))('$glsl', ({ expected, probe }) => {
    setPackParams(subject, { probe });
    expect(lightOf([subject]).centre).toBeColor(expected, close);
  });

  test('pixels count from the top left, and a back face turns its normal', async () => {
    setPackParams(subject, { probe: 5 });
    expect(lightOf([subject]).at(1, 0)).toBeColor([1.5, 0.5, 1], close);
    const back = await character(wall({ facingAway: true, doubleSided: true, normal: [0, 0, 1] }));
    setPackParams(back, { probe: 1 });
    expect(lightOf([back]).centre).toBeColor([0, 0, 1], close);
  });

  test('with no head bone the neck stands in, and with neither there is no head', async () => {
    const headOf = async (...names: string[]) => {
      const data = wall();
      data.bones.push(...names.map((name) => bone(name, [0, 5, 0])));
      const model = Object.assign(await new MMDLoader().parseAsync(filesOf(data)), { role: 'character' as const });
      model.root.scale.setScalar(2);
      await setPack(model, pack, { probe: 8 });
      const flags = lightOf([model]).centre;
      setPackParams(model, { probe: 9 });
      return [...flags, ...lightOf([model]).centre];
    };
    expect(await headOf('首')).toBeColor([1, 2, 1, 0, 10, 0], close);
    expect(await headOf()).toBeColor([0, 1, 1, 0, 0, 0], close);
  });
});

test('morphs, tint and draw order hold under a pack', async () => {
  const data = modelOf(
    quad({ color: [255, 255, 255], alpha: 0.5, centre: [0, 0, -1] }),
    quad({ size: 4, color: [0, 255, 0] }),
  );
  data.morphs = [
    vertexMorph('aside', [0, 1, 2, 3], [-1, 0, 0]),
    materialMorph('dim', { material: 1, operation: 'multiply', ambient: [0.5, 0.5, 0.5] }),
  ];
  const model = await character(data);
  model.morphs.set('aside', 1);
  model.morphs.set('dim', 1);
  setTint(model.parts[0], { color: 0xff0000, mode: 'multiply' });
  const picture = lightOf([model]);
  // The veil wrote depth first, so no green shows through it.
  expect([...picture.at(0, 4), ...picture.centre]).toBeColor([0.5, 0, 0, 0, 0.214, 0], close);
});

test('a solid part blends by the alpha that the pack returns, and a clear texel is discarded', async () => {
  const model = await character(
    modelOf(quad({ size: 4, centre: [0, 0, -1], texture: png('a.png', [0, 0, 0, 1]) }), quad()),
  );
  setPackParams(model, { alpha: 0.25 });
  expect(lightOf([model]).centre).toBeColor([0.25, 0.25, 0.25], close);
});

test('the shadow comes from the shadow map, and tone mapping follows on the canvas', async () => {
  const model = await character(wall());
  const light = Object.assign(new MMDLight().setMMDDirection([0, 0, 1]), { castShadow: true });
  light.shadow.mapSize.setScalar(64);
  light.shadow.bias = -0.01;
  const roof = Object.assign(new Mesh(new PlaneGeometry(20, 20), new MeshBasicMaterial({ side: 2 })), {
    castShadow: true,
  });
  const scene = sceneOf([model.root, light, roof.translateZ(20)]);
  Object.assign(renderer, { toneMapping: LinearToneMapping, toneMappingExposure: 0.5 });
  const shaded = render(scene, { size: 8, shadows: true }).centre;
  roof.visible = false;
  const lit = render(scene, { size: 8, shadows: true }).centre;
  Object.assign(renderer, { toneMapping: NoToneMapping }).shadowMap.enabled = false;
  expect([shaded[0], lit[0]]).toBeColor([0, 188]);
});

test('reflectivity and noAo go to a second attachment; default shading writes 0 there', async () => {
  const model = await character(wall({ hasEdge: true }));
  expect(lightOf([model], 8, 1).centre).toBeColor([0.75, 1, 0], close);
  model.role = 'stage';
  expect(lightOf([model], 8, 1).centre).toEqual([0, 0, 0]);
  expect(renderer.getContext().getError()).toBe(0);
});

test("PackEdge gives the outline's colour and width", async () => {
  const data = modelOf(ball({ hasEdge: true, edgeSize: 40, edgeColor: [0, 0, 1, 1] }));
  data.bones.push(bone('頭'));
  const materialBuilder = new MMDPackMaterialBuilder({ pack, sunIntensity: 2 });
  const model = await new MMDLoader().parseAsync(filesOf(data), { materialBuilder });
  // The ball ends 8 pixels from the middle, and an outline of size 40 is 2 pixels wide.
  const row = (width: number) => {
    setPackParams(model, { width });
    const picture = lightOf([model], 32);
    return [...picture.at(24, 16), ...picture.at(27, 16)];
  };
  const line = [2, 0.428, 0.6418];
  expect(row(1)).toBeColor([...line, 0, 0, 0], close);
  expect(row(2)).toBeColor([...line, ...line], close);
  expect(row(0)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('params are set for each model, clamped, and compile nothing', async () => {
  const model = await character(modelOf(quad({ centre: [-1, 0, 0] })));
  setPackParams(model, { alpha: 0.5 });
  const clone = model.clone();
  clone.root.position.x = 2;
  lightOf([model, clone]);
  const compile = vi.spyOn(renderer.getContext(), 'compileShader');
  setPackParams(clone, { alpha: 7 });
  const picture = lightOf([model, clone]);
  expect([picture.at(1, 4)[0], picture.at(6, 4)[0]]).toBeColor([0.5, 1], close);
  expect(compile).not.toHaveBeenCalled();
  expect(getPackParams(clone)).toEqual({ probe: SHOWS_LOOK, alpha: 1, width: 1 });
  expect(() => setPackParams(model, { alhpa: 1 })).toThrow('has: probe, alpha, width');
  expect(() => setPackParams(model, { alpha: Number.NaN })).toThrow('takes a number');
});

describe('fall-backs and reloads', () => {
  const flat = (level: string) =>
    `PackResult PackShade(PackSurface s) { return PackResult(vec3(${level}), 1.0, 0.0, false); }`;
  const DEFAULT = 0.2159;
  const grey = () => wall({ color: [128, 128, 128] });
  const levelOf = (model: MMDModel) => lightOf([model]).centre[0];

  test('stages, a pack with no surface.glsl and no pack at all have the default shading; the last call wins', async () => {
    const model = await new MMDLoader().parseAsync(filesOf(grey()));
    await setPack(model, pack, { probe: 2 });
    expect(levelOf(model)).toBeCloseTo(DEFAULT, 3);
    model.role = 'character';
    expect(levelOf(model)).toBeCloseTo(0, 3);
    await setPack(model, await loadPack(packFiles({}, { 'pt_surface.glsl': '' })));
    expect(levelOf(model)).toBeCloseTo(DEFAULT, 3);

    const other = await new MMDLoader().parseAsync(filesOf(grey()));
    await Promise.all([setPack(other, pack), setPack(other, null)]);
    expect(getPack(other)).toBeNull();
  });

  test("a pack's macros do not meet the renderer's", async () => {
    const macros = '#define saturate(x) clamp(x, 0.0, 1.0)\n#define rgb 0.25\n#define s t\n';
    const own = await loadPack(packFiles({}, { 'surface.glsl': macros + flat('saturate(rgb)') }));
    expect(levelOf(await character(grey(), own))).toBeCloseTo(0.25, 3);
  });

  test("a pack keeps the model's render method, and a stage's own materials", async () => {
    const materialBuilder = new MMDStandardMaterialBuilder({ renderMethod: RenderMethod.AlphaEvaluation });
    const load = () => new MMDLoader().parseAsync(filesOf(wall({ diffuse: [1, 1, 1, 0.5] })), { materialBuilder });
    const [stage, figure] = [await load(), Object.assign(await load(), { role: 'character' })];
    const { material } = stage.parts[0];
    for (const model of [stage, figure]) {
      await setPack(model, pack);
      setPackParams(model, { probe: 1 });
    }
    expect(stage.parts[0].material).toBe(material);
    expect(figure.parts[0].material).toMatchObject({ type: 'MMDPackMaterial', transparent: true });
  });

  test.each([
    [
      'a type error',
      { 'surface.glsl': `#include "a.glsl"\n${flat('0.5')}`, 'a.glsl': '// One\nfloat a = 1;' },
      'a.glsl:2: ',
    ],
    ["a name of the renderer's", { 'surface.glsl': flat('mmdDiffuse') }, "surface.glsl:1: 'mmdDiffuse'"],
    ['no entry function', { 'surface.glsl': 'float a;' }, 'must define PackResult PackShade'],
    ['a lone prototype', { 'surface.glsl': `float f();\n${flat('f()')}` }, 'surface.glsl'],
  ])('%s is reported once, and the model keeps its default shading', async (_, files, text) => {
    const onDiagnostic = vi.fn();
    const model = await character(grey(), await loadPack(packFiles({}, files), { onDiagnostic }));
    expect([levelOf(model), levelOf(model)]).toBeColor([DEFAULT, DEFAULT], close);
    expect(onDiagnostic.mock.calls).toMatchObject([
      [{ code: 'pack-compile-error', message: expect.stringContaining(text) }],
    ]);
  });

  test("a pack gets its params past an app's onBeforeRender, and a reload leaves no program there either", async () => {
    const version = (level: string) => packFiles({ params: [{ key: 'a' }] }, { 'surface.glsl': flat(level) });
    const files = version('PackParam(0)');
    const edited = await loadPack(files);
    const model = await character(grey(), edited);
    model.parts[0].material.onBeforeRender = () => {};
    setPackParams(model, { a: 0.75 });
    expect(levelOf(model)).toBeCloseTo(0.75);
    const programs = renderer.info.programs?.length;
    files.splice(0, files.length, ...version('0.5 * PackParam(0)'));
    await edited.reload();
    expect(levelOf(model)).toBeCloseTo(0.375);
    expect(renderer.info.programs).toHaveLength(programs);
  });

  test('a pack can be tried before a model takes it', async () => {
    const tried = (level: string) => loadPack(packFiles({}, { 'surface.glsl': flat(level) }), { onDiagnostic() {} });
    const [good, bad] = [await tried('0.5'), await tried('oops')];
    expect([packCompiles(good, renderer), packCompiles(bad, renderer)]).toEqual([true, false]);
    expect([good.diagnostics, bad.diagnostics]).toMatchObject([[], [{ code: 'pack-compile-error' }]]);
  });

  test('a reload keeps params by key and frees the old GPU objects; a broken one keeps the last good pack', async () => {
    const version = (keys: string[], level: string) =>
      packFiles(
        { params: keys.map((key) => ({ key })), textures: [{ file: 'a.png' }] },
        { 'surface.glsl': flat(`${level} * PackSampleTex(0, s.uv).r`), 'a.png': png('', [255, 255, 255]).bytes },
      );
    const files = version(['a', 'b'], 'PackParam(1)');
    const edited = await loadPack(files, { onDiagnostic() {} });
    const model = await character(grey(), edited);
    const levelAfter = async (keys: string[], level: string) => {
      files.splice(0, 3, ...version(keys, level));
      await edited.reload();
      return levelOf(model);
    };
    const held = () => [renderer.info.programs?.length, renderer.info.memory.textures];
    setPackParams(model, { b: 0.5 });
    expect(levelOf(model)).toBeCloseTo(0.5);
    const before = held();
    // The programs go, but the material is not disposed.
    const disposed = vi.fn();
    model.parts[0].material.addEventListener('dispose', disposed);
    expect(await levelAfter(['b'], '0.5 * PackParam(0)')).toBeCloseTo(0.25);
    expect(held()).toEqual(before);
    expect(disposed).not.toHaveBeenCalled();
    expect(await levelAfter(['c', 'b'], 'oops')).toBeCloseTo(0.25);
    expect(edited.diagnostics).toMatchObject([{ code: 'pack-compile-error' }]);
    model.dispose();
    expect(held()).toEqual([(before[0] ?? 0) - 1, (before[1] ?? 0) - 2]);
  });
});
