import {
  createStencilHole,
  createStencilMask,
  MMDLight,
  prepareModel,
  setStencil,
  showThrough,
} from '@scope/mmd-three';
import { ball, modelOf, png, quad } from '@scope/testkit';
import { createRenderer, frontCamera, isWebGPU, render, sceneOf, sharedRenderer } from '@scope/testkit/browser';
import {
  DataTexture,
  DirectionalLight,
  Frustum,
  Mesh,
  MeshBasicMaterial,
  Plane,
  PlaneGeometry,
  Raycaster,
  REVISION,
  SphereGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BLACK, BLUE, draw, GREEN, load, pixelAt, RED, WHITE } from './stage.ts';

const mergesShadows = Number(REVISION) >= 186;

function castingLight() {
  const light = Object.assign(new MMDLight().setMMDDirection([0, -0.01, 1]), { castShadow: true });
  light.shadow.mapSize.set(256, 256);
  return light;
}

/** In the front camera, an edge of size 40 is 0.001595 × 4 × 40 = 0.26 wide. */
const rimmed = (x, edgeColor, edgeSize, look = {}) =>
  ball({ centre: [x, 0, 0], radius: 0.3, color: WHITE, hasEdge: true, edgeColor, edgeSize, ...look });

const threeBalls = () =>
  modelOf(rimmed(-1.25, [1, 0, 0, 1], 40), rimmed(0, [0, 1, 0, 0.5], 40), rimmed(1.25, [0, 0, 1, 1], 80));

describe.each(['parts', 'single'])('in the layout %s', (meshLayout) => {
  test("one draw gives each outline its part's colour, alpha and size, and follows changes to them", async () => {
    const model = await load(threeBalls(), { meshLayout });
    const rims = (picture, y) => [-1.25, 0, 1.25].map((x) => pixelAt(picture, x, y));
    const expectRims = (picture, y, colors) => {
      for (const [i, pixel] of rims(picture, y).entries()) expect(pixel).toBeColor(colors[i]);
    };
    const picture = await draw(model);
    expectRims(picture, 0.45, [RED, [0, 128, 0], BLUE]);
    expectRims(picture, 0.7, [BLACK, BLACK, BLUE]);
    model.parts[0].outline.size = 80;
    model.parts[2].outline.color.set(0x00ff00);
    model.parts[1].visible = false;
    expectRims(await draw(model), 0.7, [RED, BLACK, GREEN]);
    expectRims(await draw(model), 0.45, [RED, BLACK, GREEN]);
  });

  test('a material with no triangles is not drawn', async () => {
    const data = modelOf(quad({ color: RED }));
    data.materials.push({ ...data.materials[0], indexStart: 6, indexCount: 0 });
    const model = await load(data, { meshLayout });
    const hook = vi.fn();
    for (const { mesh } of model.parts) mesh.onBeforeRender = hook;
    expect(pixelAt(await draw(model), 0, 0)).toBeColor(RED);
    expect(hook.mock.calls.map((call) => model.parts.findIndex(({ material }) => material === call[4]))).toEqual([0]);
  });

  test("an app's onBeforeRender breaks neither shadow flags nor points", async () => {
    const wall = (x, look) => quad({ centre: [x, 0, 0], size: 1, sharedToon: 2, ...look });
    const dots = quad({ centre: [0, 1.5, 0], size: 0.5, color: RED, primitive: 'points', edgeSize: 1 });
    const caster = quad({ centre: [0, 0, -12], size: 3 });
    const model = await load(modelOf(wall(-0.5), wall(0.5, { receivesShadow: false }), caster, dots), { meshLayout });
    const hook = vi.fn();
    for (const { mesh } of model.parts) Object.assign(mesh, { onBeforeRender: hook, onAfterRender() {} });
    const picture = await draw(model, { lights: [castingLight()], shadows: true });
    expect(pixelAt(picture, -0.5, 0)).toBeColor([154, 154, 154]);
    expect(pixelAt(picture, 0.5, 0)).toBeColor(WHITE);
    expect(picture.countColor(RED)).toBe(4);
    expect(hook.mock.calls.map((call) => call[4])).toEqual(expect.arrayContaining([model.parts[3].material]));
  });
});

test.skipIf(!mergesShadows)('with both shadows, eight parts take four draws more than their surfaces', async () => {
  const parts = Array.from({ length: 8 }, (_, i) => quad({ hasEdge: true, edgeSize: i + 1, doubleSided: i % 2 === 1 }));
  const model = Object.assign(await load(modelOf(...parts)), { groundShadow: true });
  const { info } = sharedRenderer();
  const draws = async (objects) => {
    const scene = Object.assign(sceneOf([...objects, castingLight()]), { background: null });
    info.reset();
    render(scene, { shadows: true });
    return info.render.drawCalls ?? info.render.calls;
  };
  // The shadow map for each side, the outlines and the ground shadow.
  expect((await draws([model.root])) - (await draws([]))).toBe(8 + 4);
});

test.skipIf(isWebGPU)("an app's onBeforeRender on a material breaks neither outlines nor sRGB images", async () => {
  const model = await load(threeBalls());
  const { material } = model.parts[1];
  material.map = Object.assign(new DataTexture(Uint8Array.of(128, 128, 128, 255)), { colorSpace: SRGBColorSpace });
  material.map.needsUpdate = true;
  const hook = vi.fn();
  material.onBeforeRender = model.parts[2].outline.onBeforeRender = hook;
  const picture = await draw(model);
  expect(picture.centre).toBeColor([128, 128, 128]);
  expect(pixelAt(picture, 1.25, 0.7)).toBeColor(BLUE);
  expect(hook.mock.contexts).toEqual([material, model.parts[2].outline]);
});

test.skipIf(isWebGPU)('a material that is cloned during its own draw keeps its properties', async () => {
  const model = await load(modelOf(quad({ texture: png('a.png', RED), doubleSided: true })));
  const { material } = model.parts[0];
  const { map, side } = material;
  await draw(model);
  const seen = [];
  map.onUpdate = () => seen.push(material.clone(), { ...material });
  map.needsUpdate = true;
  await draw(model);
  expect(seen.map((it) => [it.map === map, it.side])).toEqual([
    [true, side],
    [true, side],
  ]);
});

test('a mesh that is never culled casts as the others do', async () => {
  const caster = quad({ centre: [0, 0, -12], texture: png('clear.png', [0, 0, 0, 0]) });
  const model = await load(modelOf(quad({ size: 4, sharedToon: 2 }), caster));
  model.root.traverse((object) => Object.assign(object, { frustumCulled: false }));
  const picture = await draw(model, { lights: [castingLight()], shadows: true });
  expect(picture.centre).toBeColor([154, 154, 154]);
  expect(pixelAt(picture, 1.7, 1.7)).toBeColor(WHITE);
});

test('the key light is the brightest MMDLight, whatever the order and whichever casts', async () => {
  const model = await load(modelOf(quad({ diffuse: [0, 0, 0, 1], ambient: [0, 0, 0], specular: [1, 1, 1] })));
  // Only the key light makes a highlight. Head-on, that has its colour.
  const [red, green] = [
    [0.4, 0, 0],
    [0, 0.8, 0],
  ].map((color) => new MMDLight().setMMDDirection([0, 0, 1]).setMMDColor(color));
  const sun = new DirectionalLight(0xffffff, 20);
  for (const lights of [
    [red, green, sun],
    [sun, green, red],
  ]) {
    expect((await draw(model, { lights })).centre).toBeColor([0, 204, 0]);
    red.castShadow = true;
  }
});

test.each([true, false])(
  "no hook of an app's sees a property changed, with frustumCulled %s",
  async (frustumCulled) => {
    const head = modelOf(
      quad({ name: 'eye', texture: png('a.png', [9, 9, 9]), doubleSided: true, receivesShadow: false }),
      quad({ name: 'hair', alpha: 0.5, hasEdge: true, centre: [0, 0, -1] }),
    );
    const model = await load(head, { meshLayout: 'single' });
    const [floor, cutter, mask] = [new PlaneGeometry(), new SphereGeometry(0.2), new PlaneGeometry(3, 3)].map(
      (geometry) => new Mesh(geometry, new MeshBasicMaterial()),
    );
    const meshes = [model.parts[0].mesh, floor, cutter, mask];
    for (const mesh of meshes) Object.assign(mesh, { frustumCulled, castShadow: true });
    const camera = frontCamera();
    const everything = new Frustum(...Array.from({ length: 6 }, () => new Plane(new Vector3(0, 0, 1), 100)));
    const ray = new Raycaster(new Vector3(0.1, 0.2, 5), new Vector3(0, 0, -1));
    const materials = [...meshes.flatMap(({ material }) => material), model.parts[1].outline];
    const keys = [
      'map',
      'side',
      'blending',
      'transparent',
      'alphaTest',
      'colorWrite',
      'depthWrite',
      'depthFunc',
      'stencilWrite',
    ];
    const snapshot = () => [
      ...materials.flatMap((material) => keys.map((key) => material[key])),
      ...meshes.flatMap((mesh) => [mesh.isMesh, mesh.castShadow, mesh.receiveShadow, mesh.layers.mask, mesh.material]),
      ...meshes.flatMap((mesh) => [mesh.visible, mesh.layers.test(camera.layers), mesh.isLOD, mesh.frustumCulled]),
      ...[floor, cutter, mask].flatMap((mesh) => [mesh.intersectsFrustum?.(everything), mesh.isGroup || mesh.isLOD]),
      ray.intersectObjects([meshes[0], floor, mask], false).length,
    ];
    model.root.updateMatrixWorld();
    const before = snapshot();
    // The eye, the hair, the floor and the mask.
    expect(before.at(-1)).toBe(4);
    const handles = [
      showThrough(model, { parts: ['eye'], through: ['hair'] }),
      createStencilHole(floor, cutter),
      createStencilMask(mask, [model, floor]),
    ];
    const seen = [];
    for (const target of [...meshes, ...materials]) {
      const { onBeforeRender } = target;
      target.onBeforeRender = function (...args) {
        onBeforeRender.apply(this, args);
        seen.push(snapshot());
      };
      if (target.isMesh) target.onBeforeShadow = () => seen.push(snapshot());
    }
    await draw([model, floor, cutter, mask], { lights: [castingLight()], shadows: true });
    for (const handle of handles) handle.dispose();
    expect(seen.length).toBeGreaterThanOrEqual(3);
    for (const state of seen) expect(state.findIndex((value, i) => value !== before[i])).toBe(-1);
  },
);

test.each([true, false])(
  'an object that a pass stands in for is drawn and cast once, and a cutter never, with frustumCulled %s',
  async (frustumCulled) => {
    const [content, cutter, mask] = [1, 0.2, 3].map((side) => new Mesh(new PlaneGeometry(side, side)));
    const calls = [];
    for (const [name, mesh] of Object.entries({ content, cutter, mask })) {
      Object.assign(mesh, { frustumCulled, castShadow: true, receiveShadow: true });
      mesh.onBeforeRender = (_, scene) => scene.overrideMaterial ?? calls.push(`${name} drawn`);
      mesh.onBeforeShadow = (_, caster) => calls.push(`${name} cast${caster === mesh ? '' : ' as another'}`);
    }
    const handles = [createStencilMask(mask, content), createStencilHole(content, cutter)];
    const receiver = await load(modelOf(quad({ centre: [0, 0, 2], sharedToon: 2 })));
    await draw([receiver, content, cutter, mask], { lights: [castingLight()], shadows: true });
    for (const handle of handles) handle.dispose();
    expect(calls.sort()).toEqual(['content cast', 'content drawn']);
  },
);

test("an app's own walk of the scene finds a replaced mesh as it is, also where a shadow map has culled it", async () => {
  const model = await load(modelOf(quad()));
  const [{ mesh, material }, handle] = [model.parts[0], setStencil(model, { ref: 4 })];
  await draw(model, { lights: [castingLight()], shadows: true });
  expect([mesh.isInstancedMesh, mesh.isSkinnedMesh, mesh.material === material]).toEqual([undefined, true, true]);
  const seen = [mesh.visible, mesh.layers.mask, mesh.isGroup, mesh.isLOD, mesh.isMesh];
  expect(seen).toEqual([true, 1, undefined, undefined, true]);
  handle.dispose();
});

describe.skipIf(isWebGPU)('before the first frame', () => {
  async function setUp() {
    const renderer = await createRenderer();
    onTestFinished(() => renderer.dispose());
    renderer.shadowMap.enabled = mergesShadows;
    const parts = [quad({ hasEdge: true }), quad({ hasEdge: true, texture: png('a.png', RED) })];
    const model = Object.assign(await load(modelOf(...parts)), { groundShadow: true });
    const scene = sceneOf([castingLight()]);
    const gl = renderer.getContext();
    const firstFrame = () => {
      const [links, uploads] = [vi.spyOn(gl, 'linkProgram'), vi.spyOn(gl, 'generateMipmap')];
      expect(render(scene.add(model.root), { renderer, shadows: mergesShadows }).centre).toBeColor(RED);
      return { links: links.mock.calls.length, uploads: uploads.mock.calls.length };
    };
    return { renderer, model, scene, firstFrame };
  }

  test('compileAsync leaves nothing to compile', async () => {
    const { renderer, model, scene, firstFrame } = await setUp();
    await renderer.compileAsync(model.root, frontCamera(), scene);
    expect(firstFrame()).toEqual({ links: 0, uploads: 1 });
  });

  test('prepareModel leaves no texture either, and makes one program for each kind of pass', async () => {
    const { renderer, model, scene, firstFrame } = await setUp();
    await prepareModel(model, renderer, scene, frontCamera());
    expect(firstFrame()).toEqual({ links: 0, uploads: 0 });
    expect(renderer.info.programs).toHaveLength(mergesShadows ? 4 : 3);
  });
});

test('a prepared model draws, and a disposed one is refused', async () => {
  const model = await load(modelOf(quad({ texture: png('a.png', RED) })));
  const [renderer, scene] = [sharedRenderer(), sceneOf([new MMDLight()])];
  await prepareModel(model, renderer, scene, frontCamera());
  expect(render(scene.add(model.root)).centre).toBeColor(RED);
  await expect(prepareModel(model, scene, renderer)).rejects.toMatchObject({ code: 'invalid-option' });
  model.dispose();
  await expect(prepareModel(model, renderer, scene, frontCamera())).rejects.toMatchObject({ code: 'disposed' });
});

test.skipIf(isWebGPU)("uniforms that an app's onBeforeCompile added stay live under a mask, and after it", async () => {
  const material = new MeshBasicMaterial();
  material.onBeforeCompile = (shader) => {
    shader.uniforms.level = { value: 0 };
    shader.fragmentShader = `uniform float level;\n${shader.fragmentShader.replace('vec4( diffuse,', 'vec4( level, 0, 0,')}`;
    material.userData.shader = shader;
  };
  const [content, mask] = [new Mesh(new PlaneGeometry(), material), new Mesh(new PlaneGeometry().translate(0, 0, -1))];
  const redAt = async (level) => {
    await draw([content, mask]);
    material.userData.shader.uniforms.level.value = level;
    return (await draw([content, mask])).centre[0];
  };
  const levels = [await redAt(1)];
  const handle = createStencilMask(mask, content);
  levels.push(await redAt(0), await redAt(1));
  handle.dispose();
  levels.push(await redAt(0));
  expect(levels).toEqual([255, 0, 255, 0]);
});

test.skipIf(isWebGPU)("a masked mesh's material is told of that mesh, not of the pass that draws it", async () => {
  const [content, mask] = [new Mesh(new PlaneGeometry()), new Mesh(new PlaneGeometry().translate(0, 0, -1))];
  const objects = new Set();
  content.material.onBeforeRender = (...draw) => objects.add(draw[4]);
  const handle = createStencilMask(mask, content);
  await draw([content, mask]);
  handle.dispose();
  expect([...objects].map((object) => object === content)).toEqual([true]);
});
