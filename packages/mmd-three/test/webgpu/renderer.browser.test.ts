import { SkinKind } from '@scope/mmd-formats';
import { extendMaterial, MMDLight, MMDToonMaterial, setTint } from '@scope/mmd-three/webgpu';
import { ball, bone, modelOf, png, quad } from '@scope/testkit';
import {
  colorDistance,
  createRenderer,
  frontCamera,
  Picture,
  render,
  sceneOf,
  sharedRenderer,
} from '@scope/testkit/browser';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { SunLightNode } from 'three/addons/lights/SunLightNode.js';
import { output, pass, positionLocal, vec3 } from 'three/tsl';
import {
  AmbientLight,
  ClippingGroup,
  Color,
  DataTexture,
  InstancedMesh,
  LinearFilter,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshBasicNodeMaterial,
  Plane,
  PlaneGeometry,
  RenderPipeline,
  Vector3,
} from 'three/webgpu';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  BLACK,
  BLUE,
  BUILDERS,
  cameraAt,
  draw,
  drawEvenly,
  GREEN,
  load,
  pixelAt,
  RED,
  ROUGHLY,
  WHITE,
} from '../pixels/stage.ts';

const plain = await createRenderer({ linearBlending: true });

/** Counts the shaders that three.js builds from nodes for the rest of this test. */
function countBuilds() {
  const counter = { builds: 0 };
  sharedRenderer().debug.onNodeBuilderCreated = () => counter.builds++;
  onTestFinished(() => {
    sharedRenderer().debug.onNodeBuilderCreated = null;
  });
  return counter;
}

/** A dot at (1, 0) whose SDEF vertices are shared equally with a bone that turns 90° about the origin. */
function bentDot(look) {
  const data = modelOf(quad({ centre: [1, 0, 0], size: 0.25, ...look }));
  data.bones = [bone('upper'), bone('lower', [0, 0, 0], { parent: 0 })];
  data.vertices.skinKinds.fill(SkinKind.Sdef);
  data.vertices.boneIndices = Uint16Array.from({ length: 16 }, (_, i) => [0, 1, 0, 0][i % 4]);
  data.vertices.boneWeights = Float32Array.from({ length: 16 }, (_, i) => [0.5, 0.5, 0, 0][i % 4]);
  data.vertices.sdef = new Float32Array(36);
  return data;
}

async function loadBent(data, options) {
  const model = await load(data, options);
  model.skeleton.bones[1].rotation.z = Math.PI / 2;
  return model;
}

/** SDEF keeps the dot on the unit circle. Linear skinning would pull it in to (0.5, 0.5). */
function expectSdefDot(picture, color, options) {
  expect(pixelAt(picture, 0.7, 0.7)).toBeColor(color, options);
  expect(pixelAt(picture, 0.5, 0.5)).toBeColor(BLACK);
}

test('these tests draw with WebGPU itself', () => {
  expect(sharedRenderer().backend.isWebGPUBackend).toBe(true);
});

describe('colour', () => {
  const halfWhite = () => load(modelOf(quad({ color: WHITE, alpha: 0.5 })));

  test("a plain render shows MMD's numbers for every level of an opaque part", async () => {
    const ramp = png('ramp.png', (x) => [x, 255 - x, 128], 256, 256);
    const model = await load(modelOf(quad({ texture: ramp, size: 4 })));
    const picture = await draw(model, { renderer: plain, size: 256 });
    expect(picture.count((pixel, x) => colorDistance(pixel, [x, 255 - x, 128]) > 0)).toBe(0);
  });

  test('a plain render blends in linear light, and DirectRenderPipeline as MMD does', async () => {
    expect((await draw(await halfWhite(), { renderer: plain })).centre).toBeColor([188, 188, 188]);
    expect((await draw(await halfWhite())).centre).toBeColor([128, 128, 128]);
  });

  test("post-processing keeps MMD's numbers", async () => {
    const scene = sceneOf([(await load(modelOf(quad({ color: [10, 120, 200] })))).root, new MMDLight()]);
    plain.setSize(64, 64, false);
    new RenderPipeline(plain, pass(scene, frontCamera())).render();
    expect(Picture.of(plain.domElement).centre).toBeColor([10, 120, 200]);
  });
});

describe.each(BUILDERS)('under %s', (_, Builder) => {
  const looks = [{}, { sharedToon: 2 }, { sphereTexture: png('s.png', WHITE), sphereMode: 'multiply' }];
  const parts = (count) =>
    Array.from({ length: count }, (_, i) =>
      quad({ size: 0.25, hasEdge: true, texture: png(`${i}.png`, [128, 128, 128]), ...looks[i % 3] }),
    );

  test('50 parts need no shader that 3 did not, in shadow too', async () => {
    const materialBuilder = new Builder({ outlines: true });
    const light = Object.assign(new MMDLight(), { castShadow: true });
    light.shadow.mapSize.set(64, 64);
    const scene = sceneOf([light]);
    const counter = countBuilds();
    render(scene.add((await load(modelOf(...parts(3)), { materialBuilder })).root), { shadows: true });
    const { builds } = counter;
    expect(builds).toBeGreaterThan(0);
    render(scene.add((await load(modelOf(...parts(50)), { materialBuilder })).root), { shadows: true });
    expect(counter.builds).toBe(builds);
  });

  test('100 tinted clones need no shader that the original did not, and each has its own colour', async () => {
    const model = await load(modelOf(quad({ size: 0.25, color: WHITE })), { materialBuilder: new Builder() });
    const scene = sceneOf([model.root, new AmbientLight(0xffffff, Math.PI)]);
    render(scene);
    const counter = countBuilds();
    const clones = Array.from({ length: 100 }, () => model.clone());
    for (const [i, clone] of clones.entries()) {
      clone.root.position.set((i % 10) * 0.375 - 1.75, Math.floor(i / 10) * 0.375 - 1.75, 1);
      setTint(clone, { color: new Color(i % 2, 1 - (i % 2), i / 100), mode: 'replace' });
      scene.add(clone.root);
    }
    const picture = render(scene);
    expect(counter.builds).toBe(0);
    expect(pixelAt(picture, -1.75, -1.75)).toBeColor(GREEN, ROUGHLY);
    expect(pixelAt(picture, 1.625, 1.625)).toBeColor([255, 0, 254], ROUGHLY);
    for (const clone of clones) clone.dispose();
  });

  test('a model with every vertex attribute fits in eight buffers', async () => {
    const data = bentDot({ color: WHITE, hasVertexColor: true, hasEdge: true, texture: png('a.png', WHITE) });
    data.vertices.additionalUvs = [Float32Array.from({ length: 16 }, (_, i) => [0, 1, 0, 1][i % 4])];
    expectSdefDot(await drawEvenly(await loadBent(data, { materialBuilder: new Builder() })), GREEN, ROUGHLY);
  });

  test('a ClippingGroup cuts the surface and the outline', async () => {
    const data = modelOf(ball({ color: RED, hasEdge: true, edgeColor: [0, 1, 0, 1], edgeSize: 50 }));
    const group = new ClippingGroup().add(
      (await load(data, { materialBuilder: new Builder({ outlines: true }) })).root,
    );
    group.clippingPlanes = [new Plane(new Vector3(-1, 0, 0))];
    const picture = await drawEvenly(group);
    expect(pixelAt(picture, -0.5, 0)).toBeColor(RED, ROUGHLY);
    expect(pixelAt(picture, -1.15, 0)).toBeColor(GREEN);
    expect(picture.count((pixel, x) => x >= 32 && pixel[0] + pixel[1] > 0)).toBe(0);
  });

  test('loading and disposing leaves no texture or geometry behind', async () => {
    const scene = sceneOf([new MMDLight()]);
    const cycle = async () => {
      const model = await load(modelOf(...parts(3)), { materialBuilder: new Builder({ outlines: true }) });
      render(scene.add(model.root));
      model.dispose();
      const { textures, geometries } = sharedRenderer().info.memory;
      return { textures, geometries };
    };
    const first = await cycle();
    await cycle();
    expect(await cycle()).toEqual(first);
  });
});

describe('pose', () => {
  test.each([
    ['SDEF', SkinKind.Sdef, MeshBasicNodeMaterial],
    ['QDEF', SkinKind.Qdef, MeshBasicMaterial],
  ])('an override material gets %s', async (_, kind, Override) => {
    const data = bentDot();
    data.vertices.skinKinds.fill(kind);
    const scene = sceneOf([(await loadBent(data)).root]);
    scene.overrideMaterial = new Override({ color: 0x00ff00 });
    expectSdefDot(render(scene), GREEN);
  });

  test('two models that share a shader each read their own bones', async () => {
    const [up, down] = [await loadBent(bentDot({ color: RED })), await loadBent(bentDot({ color: GREEN }))];
    down.skeleton.bones[1].rotation.z *= -1;
    const picture = await draw([up, down]);
    expectSdefDot(picture, RED);
    expect(pixelAt(picture, 0.7, -0.7)).toBeColor(GREEN);
  });

  test('a second render in one animation frame shows the new pose', async () => {
    const model = await load(modelOf(quad({ color: RED, size: 1 })));
    const scene = sceneOf([model.root, new MMDLight()]);
    render(scene, { renderer: plain });
    model.skeleton.bones[0].position.x = 1;
    plain.render(scene, frontCamera());
    expect(pixelAt(Picture.of(plain.domElement), 1, 0)).toBeColor(RED);
  });

  test('a classic material takes SDEF and a tint, and so does its clone', async () => {
    const model = await loadBent(bentDot());
    model.parts[0].material = extendMaterial(new MeshBasicMaterial());
    setTint(model, { color: 0x0000ff, mode: 'replace' });
    expectSdefDot(await draw(model), BLUE);
    const clone = model.clone();
    expectSdefDot(await draw(clone), BLUE);
    clone.dispose();
  });

  test("an app's own position and colour nodes go on top, once", async () => {
    const model = await loadBent(bentDot());
    const material = new MeshBasicNodeMaterial({
      colorNode: vec3(1, 1, 0),
      positionNode: positionLocal.sub(vec3(1, 0, 0)),
    });
    model.parts[0].material = extendMaterial(extendMaterial(material));
    setTint(model, { color: 0x00ffff, mode: 'multiply' });
    expect(pixelAt(await draw(model), -0.3, 0.7)).toBeColor(GREEN);
  });
});

describe('the toon material on plain meshes', () => {
  test('materials that share a shader keep their own filters, and take a new texture at once', async () => {
    const stripes = (magFilter) =>
      Object.assign(
        new DataTexture(Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255), 2, 1),
        { needsUpdate: true },
        magFilter && { magFilter },
      );
    const [sharp, smooth] = [stripes(), stripes(LinearFilter)].map(
      (map, i) => new Mesh(new PlaneGeometry(4, 2).translate(0, 1 - 2 * i, 0), new MMDToonMaterial({ map })),
    );
    const scene = sceneOf([sharp, smooth, new MMDLight()]);
    const picture = render(scene);
    expect(pixelAt(picture, 0, 1)).toBeColor(BLUE);
    expect(pixelAt(picture, 0, -1)).toBeColor([128, 0, 128], { within: 5 });
    sharp.material.map = null;
    expect(pixelAt(render(scene), 0, 1)).toBeColor(WHITE);
  });

  test('an output node changes the result', async () => {
    const material = new MMDToonMaterial({ color: 0x000000, ambient: 0xff8000 });
    material.outputNode = output.bgra;
    expect((await draw(new Mesh(new PlaneGeometry(), material))).centre).toBeColor([0, 128, 255]);
  });

  test('instances have their own places and colours', async () => {
    const mesh = new InstancedMesh(new PlaneGeometry(), new MMDToonMaterial(), 2);
    for (const [i, color] of [0xff8000, 0x0080ff].entries()) {
      mesh.setMatrixAt(i, new Matrix4().makeTranslation(2 * i - 1, 0, 0));
      mesh.setColorAt(i, new Color(color));
    }
    const picture = await draw(mesh);
    expect(pixelAt(picture, -1, 0)).toBeColor([255, 128, 0]);
    expect(pixelAt(picture, 1, 0)).toBeColor([0, 128, 255]);
  });

  test("a SunLight serves as MMD's light", async () => {
    SunLight.registerNode(SunLightNode);
    const sun = new SunLight(0xffffff, Math.PI);
    const model = await load(modelOf(quad({ diffuse: [1, 1, 1, 1], ambient: [0, 0, 0], sharedToon: 2 })));
    sun.position.set(0, 0, -1);
    // 154 from the light, times toon03's 154.
    expect((await draw(model, { lights: [sun] })).centre).toBeColor([93, 93, 93]);
  });
});

test.each(['logarithmicDepthBuffer', 'reversedDepthBuffer', 'forceWebGL'])('%s changes nothing', async (option) => {
  const data = modelOf(
    ball({
      centre: [0.5, 1, -0.5],
      radius: 0.7,
      sharedToon: 2,
      hasEdge: true,
      edgeSize: 20,
      texture: png('a.png', (_, y) => (y < 2 ? RED : BLUE)),
    }),
  );
  const model = Object.assign(await load(data), { groundShadow: true });
  const options = { background: 0xffffff, camera: cameraAt(-3, 4, 5) };
  const expected = await draw(model, options);
  expect(expected.countColor([204, 204, 204])).toBeGreaterThan(100);
  const renderer = await createRenderer({ [option]: true });
  const picture = await draw(model, { ...options, camera: cameraAt(-3, 4, 5), renderer });
  // The two APIs may settle a pixel on a triangle's very border differently.
  expect(picture.countDifferences(expected, 2)).toBeLessThan(8);
  await renderer.dispose();
});
