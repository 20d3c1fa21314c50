import { MMDPathTracer } from '@scope/mmd-pathtracer';
import { createStencilMask, type MMDModel, setTint } from '@scope/mmd-three';
import { loadPack, setOptics, setPack } from '@scope/mmd-three/packs';
import { ball, materialMorph, modelOf, packFiles, png, quad, vertexMorph } from '@scope/testkit';
import {
  frontCamera,
  type LinearPicture,
  linearTarget,
  Picture,
  render,
  sceneOf,
  sharedRenderer,
} from '@scope/testkit/browser';
import {
  BoxGeometry,
  Color,
  DataTexture,
  EquirectangularReflectionMapping,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshNormalMaterial,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type Object3D,
  PerspectiveCamera,
  RepeatWrapping,
  Scene,
  SRGBColorSpace,
  WebGLRenderer,
} from 'three';
import { describe, expect, test, vi } from 'vitest';
import { furnace, load, occluder, sheet, sunAt, trace } from './scenes.ts';

const renderer = sharedRenderer();
const tracer = new MMDPathTracer(renderer, { onDiagnostic() {} });

const close = { within: 0.002 };
const grey = (level: number): number[] => [level, level, level];
const linear = (level: number): Color => new Color(level, level, level);
const cube = (size: number, look: MeshStandardMaterialParameters = {}): Mesh =>
  new Mesh(new BoxGeometry(size, size, size), new MeshStandardMaterial(look)).rotateY(0.3).rotateX(0.2);
const glowing = (size: number, position: [number, number, number], emissive: number | Color = 0xffffff) =>
  sheet(size, position, { color: 0, emissive });
/** 3 × linear(0.602): a white surface under MMD's light, head-on. */
const SUNLIT = 0.9627;

describe.each([false, true])('furnace, with the cache %s', (irradianceCache) => {
  const dark = { sunIntensity: 0, maxBounces: 12, samples: 16, irradianceCache };

  test.each([1, 0.5])('a cube of albedo %d gives just that', async (albedo) => {
    const picture = await trace(tracer, [cube(5, { color: linear(albedo) }), furnace()], dark);
    expect(picture.mean()).toBeColor(grey(albedo), { within: 0.01 * albedo });
  });

  test('a glass cube gives 1', async () => {
    const glass = cube(5);
    setOptics(glass, { ior: 1.5 });
    expect((await trace(tracer, [glass, furnace()], { ...dark, samples: 64 })).mean()).toBeColor(grey(1), {
      within: 0.01,
    });
  });

  test.each([
    [0, 0.25],
    [1, 0.375],
    [3, 0.4688],
    [12, 0.4999],
  ])('inside a closed box, %d bounces give %d', async (maxBounces, level) => {
    const box = cube(60, { color: linear(0.5), emissive: linear(0.25) });
    const picture = await trace(tracer, [box, furnace()], { ...dark, maxBounces, samples: 32, size: 16 });
    expect(picture.mean()).toBeColor(grey(level), { within: 0.01 * level });
  });
});

describe('light', () => {
  test('a plain mesh takes albedo × sun × N·L, and shadows as solid as their caster', async () => {
    const wall = sheet(4, [0, 0, 0], { color: linear(0.5) });
    expect((await trace(tracer, [wall, sunAt(0.6)])).centre).toBeColor(grey(0.3 * SUNLIT), close);
    const veil = occluder();
    Object.assign(veil.material, { transparent: true, opacity: 0.75 });
    expect((await trace(tracer, [wall, sunAt(1), veil])).centre).toBeColor(grey(0.125 * SUNLIT), close);
    setOptics(veil, { ior: 1.5 });
    expect((await trace(tracer, [wall, sunAt(1), veil])).centre).toBeColor(grey(0.5 * SUNLIT), close);
  });

  test('a stage glows with its ambient colour, by the mode, and a character does not', async () => {
    const model = await load('stage', quad({ size: 4, color: [128, 128, 128] }));
    expect((await trace(tracer, [model.root])).centre).toBeColor(grey(0.2159 * 0.5), close);
    expect((await trace(tracer, [model.root], { mode: 'gi', sunIntensity: 2 })).centre).toBeColor(
      grey(0.2159 * 1.4),
      close,
    );
    model.role = 'character';
    expect((await trace(tracer, [model.root])).centre).toBeColor(grey(0.2159), close);
  });

  test('a sample is dimmed to the greatest luminance', async () => {
    const lamp = glowing(4, [0, 0, 0], linear(100));
    expect((await trace(tracer, [lamp])).centre).toBeColor(grey(64), close);
    expect((await trace(tracer, [lamp], { mode: 'gi' })).centre).toBeColor(grey(24), close);
  });

  test('glass reflects 4% head-on, and bends a ray by Snell', async () => {
    const pane = sheet(40, [0, 0, 0]);
    setOptics(pane, { ior: 1.5 });
    const reflected = await trace(tracer, [pane, glowing(100, [0, 0, 20])], { maxBounces: 1, samples: 128 });
    expect(reflected.mean()).toBeColor(grey(0.04), close);
    // In at 45°, on at 28.1°: the ray turns by 16.9°, and is 30.3 units aside after 100. 5% is reflected.
    pane.rotateY(Math.PI / 4);
    const bent = await trace(tracer, [pane, glowing(8, [-30.3, 0, -100])], { maxBounces: 1, samples: 32 });
    expect(bent.mean()).toBeColor(grey(0.95), { within: 0.01 });
  });

  test('a half mirror gains at a grazing angle, and roughness spreads its rays', async () => {
    const mirror = sheet(40, [0, 0, 0], { color: 0 }).rotateY(Math.PI / 3);
    setOptics(mirror, { reflectivity: 0.5 });
    const grazing = await trace(tracer, [mirror, furnace()], { maxBounces: 1, samples: 128 });
    expect(grazing.mean()).toBeColor(grey(0.5 + 0.25 * 0.5 ** 5), close);
    // A square of half-angle 0.1 takes 0.0396 sr of a cone of half-angle 0.25, which has 0.1953 sr.
    setOptics(mirror.rotateY(-Math.PI / 3), { reflectivity: 1, roughness: 0.5 });
    const rough = await trace(tracer, [mirror, glowing(40, [0, 0, 200])], { maxBounces: 1, samples: 64 });
    expect(rough.mean()).toBeColor(grey(0.2028), { within: 0.01 });
  });

  test('the environment lights the scene, and the background shows behind it and in mirrors', async () => {
    const environment = new DataTexture(new Uint8Array(8 * 4 * 4).fill(255), 8, 4);
    Object.assign(environment, { mapping: EquirectangularReflectionMapping, needsUpdate: true });
    const mirror = sheet(1, [1.5, 0, 0]);
    setOptics(mirror, { reflectivity: 1 });
    const scene = Object.assign(sceneOf([sheet(1, [-1.5, 0, 0]), mirror], 0x0000ff), {
      environment,
      environmentIntensity: 0.5,
    });
    const picture = await trace(tracer, scene, { maxBounces: 1 });
    expect([0, 4, 7].flatMap((x) => picture.at(x, 4))).toBeColor([...grey(0.5), 0, 0, 1, 0, 0, 1], close);
  });
});

describe('surfaces', () => {
  const colorsOf = async (model: MMDModel, shot = {}) => trace(tracer, [model.root, sunAt(1)], shot);

  test("a character with no pack has MMD's own colours, as with a shadow map", async () => {
    const look = {
      diffuse: [0.8, 0.6, 0.4, 1],
      ambient: [0.2, 0.3, 0.4],
      specular: [0.2, 0.2, 0.2],
      sphereMode: 'add',
    } as const;
    const images = {
      texture: png('t.png', [200, 150, 250]),
      sphereTexture: png('s.png', [20, 30, 0]),
      toonTexture: png('r.png', (_, y) => (y < 3 ? [255, 255, 255] : [255, 128, 64])),
    };
    const data = modelOf(quad({ size: 4, ...structuredClone(look as object), ...images }));
    data.morphs = [materialMorph('dim', { material: 0, operation: 'multiply', textureTint: [0.5, 0.5, 0.5, 1] })];
    const model = await load('character', data);
    model.morphs.set('dim', 1);
    const sun = Object.assign(sunAt(0.2), { castShadow: true });
    sun.shadow?.mapSize.setScalar(8);
    model.parts[0].mesh.castShadow = false;
    const scene = sceneOf([model.root, sun]);
    const raster = render(scene, { size: 8, shadows: true }).centre;
    renderer.shadowMap.enabled = false;
    Object.assign(tracer, { mode: 'pt', settings: { maxBounces: 0, samples: 1 } });
    await tracer.renderStill(scene, frontCamera());
    expect(Picture.of(renderer.domElement).centre).toBeColor(raster);
  });

  test('a half-clear layer shows half of what is behind it, also in the same plane', async () => {
    const veil = quad({ size: 4, texture: png('veil.png', (x) => [255, 0, 0, x < 2 ? 128 : 0]) });
    const picture = await colorsOf(await load('character', quad({ size: 4, color: [0, 255, 0] }), veil), {
      samples: 64,
    });
    expect(picture.mean((x) => x === 1 || x === 2)).toBeColor([0.502, 0.498, 0], { within: 0.01 });
    expect(picture.at(6, 4)).toBeColor([0, 1, 0], close);
  });

  test("the back of a one-sided MMD part shows only with twoSided; a plain mesh's always", async () => {
    const model = await load('character', quad({ size: 4, facingAway: true }));
    expect((await colorsOf(model)).centre).toEqual(grey(0));
    expect((await colorsOf(model, { twoSided: true })).centre).toBeColor(grey(1), close);
    expect((await trace(tracer, [sheet(4, [0, 0, 0]).rotateY(Math.PI), sunAt(1)])).centre).toBeColor(
      grey(SUNLIT),
      close,
    );
  });

  test.each([
    ['addSigned', [134, 49, 49]],
    ['replace', [150, 65, 65]],
  ] as const)('the tint %s dyes by alpha, and the part is solid', async (mode, levels) => {
    const model = await load('character', quad({ size: 4, texture: png('a.png', [96, 96, 96, 128]) }));
    setTint(model, { color: 0xcc2222, mode, mask: 'alpha' });
    const expected = new Color().setRGB(levels[0] / 255, levels[1] / 255, levels[2] / 255, SRGBColorSpace);
    expect((await colorsOf(model)).mean()).toBeColor(expected.toArray(), { within: 0.003 });
  });

  test('bones, morphs and a mirrored root move what rays hit', async () => {
    const data = modelOf(quad({ size: 1, centre: [-1.5, 1.5, 0] }));
    data.morphs = [vertexMorph('down', [0, 1, 2, 3], [0, -1, 0])];
    const model = await load('character', data);
    const corner = async () => (await colorsOf(model)).pixels.findIndex(([level]) => level > 0.5);
    expect(await corner()).toBe(0);
    model.skeleton.bones[0].position.x = 1;
    expect(await corner()).toBe(2);
    model.morphs.set('down', 1);
    expect(await corner()).toBe(2 * 8 + 2);
    model.root.scale.x = -1;
    expect(await corner()).toBe(2 * 8 + 4);
  });

  test("instances, and a map's transform and colour space", async () => {
    const map = new DataTexture(Uint8Array.of(128, 0, 0, 255, 0, 255, 0, 255), 2, 1);
    Object.assign(map, { colorSpace: SRGBColorSpace, wrapS: RepeatWrapping, needsUpdate: true }).repeat.x = 2;
    const { geometry, material } = sheet(2, [0, 0, 0], { color: 0, emissive: 0xffffff, emissiveMap: map });
    const pair = new InstancedMesh(geometry, material, 2);
    for (const i of [0, 1]) pair.setMatrixAt(i, new Matrix4().makeTranslation(2 * i - 1, 1 - 2 * i, 0));
    const picture = await trace(tracer, [pair]);
    const row = [0.2159, 0, 0, 0, 1, 0, 0.2159, 0, 0, 0, 1, 0];
    expect([0, 1, 2, 3].flatMap((x) => picture.at(x, 1))).toBeColor(row, close);
    expect([4, 5, 6, 7].flatMap((x) => picture.at(x, 6))).toBeColor(row, close);
  });

  test('a perspective camera sees what it sees in raster, with a view offset and its near plane', async () => {
    const camera = new PerspectiveCamera(90, 1, 1, 100).translateZ(4);
    camera.setViewOffset(16, 16, 8, 0, 8, 8);
    const picture = await trace(tracer, [glowing(2, [2, 2, 0]), sheet(9, [0, 0, 3.5])], { camera });
    const lit = picture.pixels.flatMap(([level], i) => (level > 0.5 ? [i] : []));
    expect([lit.length, lit[0], lit.at(-1)]).toEqual([16, 2 * 8 + 2, 5 * 8 + 5]);
  });

  test('what cannot be traced is left out, and reported once', async () => {
    const odd = new Mesh(new BoxGeometry(), new MeshNormalMaterial());
    for (let i = 0; i < 2; i++)
      expect((await trace(tracer, [odd, furnace()], { maxBounces: 1 })).centre).toEqual(grey(0));
    expect(tracer.diagnostics).toMatchObject([{ code: 'not-traced' }]);
  });
});

test('the denoiser at 16 samples halves the error on a noisy wall, and keeps its mean and its texture', async () => {
  const map = new DataTexture(Uint8Array.of(255, 255, 255, 255, 51, 51, 51, 255), 2, 1);
  Object.assign(map, { wrapS: RepeatWrapping, needsUpdate: true }).repeat.x = 16;
  // Far behind the camera, half a sky of lit slats: the light on the wall is even, and each sample a gamble.
  const slats: Object3D[] = Array.from({ length: 40 }, (_, i) => glowing(400, [(i - 19.5) * 100, 0, 400]));
  for (const slat of slats) slat.scale.set(0.125, 10, 1);
  const objects = [sheet(4, [0, 0, 0], { map }), ...slats];
  const shot = { size: 32, maxBounces: 1, samples: 16 };
  const lightOf = ({ pixels }: LinearPicture) => pixels.map(([level], i) => level / (i % 2 ? 0.2 : 1));
  const raw = lightOf(await trace(tracer, objects, shot));
  const denoised = lightOf(await trace(tracer, objects, { ...shot, denoise: true }));
  const mean = (levels: number[]) => levels.reduce((sum, level) => sum + level) / levels.length;
  const error = (levels: number[]) => Math.sqrt(mean(levels.map((level) => (level - mean(raw)) ** 2)));
  expect(error(raw)).toBeGreaterThan(0.05);
  expect(error(denoised)).toBeLessThan(error(raw) / 2);
  expect(Math.abs(mean(denoised) / mean(raw) - 1)).toBeLessThan(0.02);
});

describe('over raster', () => {
  const SHADE = /* glsl */ `#define PACK_HAS_EDGE 1
    PackResult PackShade(PackSurface s) { return PackResult(vec3(s.shadow, 0.5, 0.0), 1.0, 0.0, false); }
    PackEdgeResult PackEdge(uint c, vec4 color, float size) { return PackEdgeResult(vec4(0.0, 1.0, 0.0, 1.0), 1.0); }`;
  const rasterPack = () => loadPack(packFiles({}, { 'surface.glsl': SHADE }));

  test("rt gives packs, toon materials and three's own a ray's shadow, and leaves raster as it was", async () => {
    const column = (x: number) => quad({ centre: [x, 0, 0], size: [1, 4], sharedToon: 2 });
    const [packed, toon] = await Promise.all([load('character', column(-1.5)), load('stage', column(-0.5))]);
    await setPack(packed, await rasterPack());
    const roof = sheet(100, [0, 50, 20]);
    const scene = sceneOf([packed.root, toon.root, sheet(2, [1, 0, 0]), roof, sunAt(1)]);
    const redsOf = (picture: LinearPicture, y: number) => [0, 2, 6].map((x) => picture.at(x, y)[0]);
    const rt = await trace(tracer, scene, { mode: 'rt' });
    // The ramp's dark side is 154.
    expect(redsOf(rt, 2)).toBeColor([0, 0.3231, 0], close);
    const raster = await trace(tracer, scene, { mode: 'raster' });
    expect(redsOf(rt, 5)).toBeColor(redsOf(raster, 5), close);
    expect(redsOf(raster, 2)).toBeColor([1, 1, 1], { within: 0.05 });
  });

  test("in rt a masked mesh is drawn once, and the app's hooks get its own scene, material and mesh", async () => {
    const [content, mask] = [sheet(1, [0, 0, 0]), sheet(3, [0, 0, 1])];
    const scene = new Scene().add(content, mask, sunAt(1));
    const seen: boolean[] = [];
    for (const mesh of [content, mask]) {
      mesh.onBeforeRender = (_, drawn, __, ___, material) => seen.push(drawn === scene, material === content.material);
    }
    content.material.onBeforeRender = (_, drawn, __, ___, object) => seen.push(drawn === scene, object === content);
    const unlit = new Mesh(content.geometry);
    unlit.material.onBeforeRender = (_, drawn, __, ___, object) => seen.push(drawn === scene, object === unlit);
    scene.add(unlit);
    const handle = createStencilMask(mask, content);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    await trace(tracer, scene, { mode: 'rt' });
    warn.mockRestore();
    handle.dispose();
    expect(seen).toEqual(Array(6).fill(true));
  });

  test('parts of every kind share one program in each mode, and keep their properties', async () => {
    const looks = [
      { texture: png('a.png', [9, 9, 9, 99]) },
      { doubleSided: true },
      { texture: png('b.png', [9, 9, 9]) },
    ];
    const model = await load('character', quad({ hasEdge: true }), ...looks.map((look) => quad(look)));
    const propertiesOf = () =>
      model.parts.map(({ material }) => [material.side, material.blending, Reflect.get(material, 'map')]);
    const before = propertiesOf();
    for (const mode of ['raster', 'rt', 'pt', 'raster'] as const)
      await trace(tracer, [model.root, sunAt(1)], { mode, outlines: true });
    const programsOf = (material: object) => Object(renderer.properties.get(material)).programs.size;
    expect(model.parts.map(({ material }) => programsOf(material))).toEqual([1, 1, 1, 1]);
    expect(propertiesOf()).toEqual(before);
  });

  test("outlines are MMD's own and never PackEdge's, and hide behind what is in front", async () => {
    const model = await load('character', ball({ hasEdge: true, edgeSize: 80, edgeColor: [1, 0, 0, 1] }));
    await setPack(model, await rasterPack());
    const later = await load('character', quad({ centre: [1.5, 0, -3], color: [0, 0, 255] }));
    const picture = await trace(tracer, [model.root, later.root, sunAt(1)], { size: 32, outlines: true });
    // The ring runs from a radius of 8 pixels to 12.
    expect([6, 16, 26].flatMap((x) => picture.at(x, 16))).toBeColor([1, 0, 0, ...grey(1), 0, 0, 1], close);
  });

  test('outlines ignore a stencil mask as rays do, and follow a change of their own', async () => {
    const model = await load('character', ball({ hasEdge: true, edgeSize: 80, edgeColor: [1, 0, 0, 1] }));
    const opening = sheet(0.1, [50, 0, 0]);
    const mask = createStencilMask(opening, model);
    const scene = new Scene().add(model.root, opening, sunAt(1));
    const ring = async () => (await trace(tracer, scene, { size: 32, outlines: true })).at(6, 16);
    expect(await ring()).toBeColor([1, 0, 0], close);
    Object(model.parts[0].outline).color.setRGB(0, 1, 0);
    expect(await ring()).toBeColor([0, 1, 0], close);
    mask.dispose();
  });
});

describe('progress', () => {
  const camera = frontCamera();
  function start(samples: number, size = 8): { scene: Scene; wall: ReturnType<typeof sheet> } {
    const wall = sheet(4, [0, 0, 0]);
    renderer.setSize(size, size, false);
    Object.assign(tracer, { mode: 'pt', settings: { samples, denoise: false } });
    return { scene: sceneOf([wall, sunAt(1)]), wall };
  }

  test('render adds tiles until the picture is done, and starts again at any change', async () => {
    const { scene, wall } = start(4, 64);
    await tracer.renderStill(scene, camera, { samples: 1 });
    const fresh = new MMDPathTracer(renderer, { samples: 2 });
    fresh.render(scene, camera);
    expect([fresh.samples, fresh.progress]).toEqual([0, 0.25]);
    await vi.waitUntil(() => (fresh.render(scene, camera) ?? fresh.progress) === 1, { interval: 1, timeout: 100_000 });
    expect(fresh.samples).toBe(2);
    fresh.dispose();

    renderer.setSize(8, 8, false);
    const changes = [
      () => wall.translateX(0.1),
      () => wall.material.color.set(0xff0000),
      () => camera.translateZ(1),
      () => scene.children[1].translateY(1),
      () => scene.add(furnace()),
      () => Object.assign(wall, { visible: false }),
      () => tracer.reset(),
    ];
    for (const [i, change] of [() => {}, ...changes].entries()) {
      await tracer.renderStill(scene, camera);
      change();
      await tracer.renderStill(scene, camera, { samples: 1 });
      expect(tracer.samples).toBe(i === 0 ? 4 : 1);
    }
  });

  test('a still reports its progress, and can be aborted', async () => {
    const { scene } = start(2 ** 20);
    const abort = new AbortController();
    const seen: number[] = [];
    const onProgress = (progress: number) => seen.push(progress) === 2 && abort.abort();
    await expect(tracer.renderStill(scene, camera, { signal: abort.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(seen).toHaveLength(2);
    expect(0 < seen[0] && seen[0] < seen[1] && seen[1] < 1).toBe(true);
  });

  test('each frame of a motion is the still that it would be on its own', async () => {
    const { scene, wall } = start(4);
    scene.add(cube(2)).children[1].position.x = 1;
    const frames: Picture[] = [];
    const advance = (_: number, time: number) => void wall.position.setZ(-time);
    for await (const _ of tracer.renderFrames(scene, camera, { frames: 3, fps: 1, advance }))
      frames.push(Picture.of(renderer.domElement));
    advance(0, 1);
    const target = linearTarget(1);
    renderer.setRenderTarget(target);
    const saved = Picture.of(await createImageBitmap(await tracer.toBlob(scene, camera)));
    expect(renderer.getRenderTarget()).toBe(target);
    renderer.setRenderTarget(null);
    target.dispose();
    expect(frames.map((frame) => frame.countDifferences(saved) > 0)).toEqual([true, false, true]);
  });

  test('a wrong setting is refused at once, and never thrown from the render loop', () => {
    expect(() => new MMDPathTracer(renderer, { maxBounces: -1 })).toThrow('maxBounces is a whole number');
    const typo = new MMDPathTracer(renderer, { onDiagnostic() {} });
    Object.assign(typo, { mode: 'path' }).render(new Scene(), camera);
    expect(typo.diagnostics).toMatchObject([{ code: 'invalid-option' }]);
  });

  test('with a renderer that is not WebGL, every mode is raster, with one warning', () => {
    const other = { domElement: document.createElement('canvas'), render: vi.fn() };
    const onDiagnostic = vi.fn();
    const fallback = new MMDPathTracer(other as unknown as WebGLRenderer, { onDiagnostic });
    for (const mode of ['rt', 'pt', 'gi']) Object.assign(fallback, { mode }).render(new Scene(), camera);
    expect(other.render).toHaveBeenCalledTimes(3);
    expect(onDiagnostic.mock.calls).toMatchObject([[{ code: 'tracing-unsupported' }]]);
  });

  test('a lost context stops the tracing and is reported; reset resumes it, and dispose frees all', async () => {
    const own = new WebGLRenderer();
    own.setSize(8, 8, false);
    const { scene } = start(1);
    const fragile = new MMDPathTracer(own, { denoise: false, onDiagnostic() {} });
    const event = (name: string) =>
      new Promise((resolve) => own.domElement.addEventListener(name, () => setTimeout(resolve)));
    const lost = event('webglcontextlost');
    const still = fragile.renderStill(scene, camera);
    own.forceContextLoss();
    await expect(still).rejects.toMatchObject({ code: 'context-lost' });
    await lost;
    fragile.render(scene, camera);
    expect(fragile.diagnostics).toMatchObject([{ code: 'context-lost' }]);

    own.forceContextRestore();
    await event('webglcontextrestored');
    fragile.reset();
    await fragile.renderStill(scene, camera, { samples: 1 });
    expect(Picture.of(own.domElement).centre).toBeColor([251, 251, 251]);
    fragile.dispose();
    expect({ ...own.info.memory, programs: own.info.programs?.length }).toMatchObject({
      textures: 0,
      geometries: 0,
      programs: 0,
    });
  });
});
