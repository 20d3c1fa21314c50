import { Canvas, useLoader, useThree } from '@react-three/fiber';
import { SkinKind } from '@scope/mmd-formats';
import { MMDLight, MMDLoader, MMDModel } from '@scope/mmd-three';
import { ball, bmp, bone, modelOf, png, quad, vertexMorph } from '@scope/testkit';
import { frontCamera, Picture, render, sceneOf, sharedRenderer } from '@scope/testkit/browser';
import { createElement, StrictMode, Suspense, useEffect, useMemo } from 'react';
import { createRoot } from 'react-dom/client';
import * as THREE from 'three';
import { BokehPass } from 'three/addons/postprocessing/BokehPass.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutlinePass } from 'three/addons/postprocessing/OutlinePass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BLACK, BLUE, BUILDERS, cameraAt, draw, drawEvenly, GREEN, load, pixelAt, RED } from './pixels/stage.ts';
import { folder, serve } from './server.ts';

const RUST = [200, 100, 50];
const rimmed = () => modelOf(ball({ color: RED, hasEdge: true, edgeColor: [0, 1, 0, 1], edgeSize: 50 }));
const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

function ownRenderer(parameters) {
  const renderer = new THREE.WebGLRenderer(parameters);
  onTestFinished(() => renderer.dispose());
  return renderer;
}

/** A unit square that a bone and a morph have taken to (1, 1). */
async function movedSquare(options) {
  const data = Object.assign(modelOf(quad({ size: 1, color: RUST, hasEdge: true })), {
    morphs: [vertexMorph('up', [0, 1, 2, 3], [0, 1, 0])],
  });
  const model = await load(data, options);
  model.skeleton.bones[0].position.x = 1;
  model.morphs.set('up', 1);
  return model;
}

describe('renderers', () => {
  test.each(BUILDERS)('%s: a clipping plane cuts the surface and the outline', async (_, Builder) => {
    const model = await load(rimmed(), { materialBuilder: new Builder({ outlines: true }) });
    const renderer = sharedRenderer();
    const planes = [new THREE.Plane(new THREE.Vector3(1, 0, 0), 0)];
    const expectCut = (picture) => {
      expect(picture.count((pixel, x) => x < 32 && pixel[0] + pixel[1] > 0)).toBe(0);
      expect(pixelAt(picture, 1.15, 0)).toBeColor(GREEN);
    };
    onTestFinished(() => Object.assign(renderer, { clippingPlanes: [], localClippingEnabled: false }));
    renderer.clippingPlanes = planes;
    expectCut(await drawEvenly(model));
    // A plane on the part's own material cuts its outline too.
    Object.assign(renderer, { clippingPlanes: [], localClippingEnabled: true });
    model.parts[0].material.clippingPlanes = planes;
    expectCut(await drawEvenly(model));
  });

  test("the renderer's tone mapping leaves MMD's numbers alone", async () => {
    const renderer = Object.assign(ownRenderer(), { toneMapping: THREE.ACESFilmicToneMapping });
    expect((await draw(await load(modelOf(quad({ color: RUST }))), { renderer })).centre).toBeColor(RUST);
  });

  test('on a transparent canvas, alpha builds up as a page expects', async () => {
    const parts = [
      quad({ color: RED, centre: [-1, 0, 0], size: 1 }),
      quad({ color: RED, alpha: 0.5, size: [3, 1] }),
      quad({ color: RED, alpha: 0.5, centre: [1, 0, 0], size: 1 }),
    ];
    const scene = new THREE.Scene().add((await load(modelOf(...parts))).root, new MMDLight());
    const picture = await render(scene, { renderer: ownRenderer({ alpha: true }) });
    for (const [x, alpha] of [
      [-1, 255],
      [0, 128],
      [1, 191],
    ])
      expect(pixelAt(picture, x, 0)).toBeColor([...RED, alpha], { within: 2 });
    expect(pixelAt(picture, 0, 1.5)[3]).toBe(0);
  });

  test.each(['logarithmicDepthBuffer', 'reversedDepthBuffer'])('%s changes nothing', async (option) => {
    const data = modelOf(
      ball({ color: RED, hasEdge: true, edgeSize: 10, centre: [0, 1, 0], radius: 0.7 }),
      quad({ color: BLUE, centre: [0, 0, 2] }),
    );
    const model = Object.assign(await load(data), { groundShadow: true });
    const expected = await draw(model, { camera: cameraAt(2, 4, 8), background: 0xffffff });
    const picture = await draw(model, {
      camera: cameraAt(2, 4, 8),
      background: 0xffffff,
      renderer: ownRenderer({ [option]: true }),
    });
    expect(expected.countColor([204, 204, 204])).toBeGreaterThan(30);
    expect(picture.countDifferences(expected, 1)).toBeLessThan(8);
  });

  test('the picture comes back with a lost context', async () => {
    const renderer = ownRenderer();
    const data = modelOf(
      quad({ texture: png('a.png', RUST), sphereTexture: bmp('b.bmp', () => BLUE), sphereMode: 'add', size: 1 }),
    );
    const model = await load(Object.assign(data, { morphs: [vertexMorph('up', [0, 1, 2, 3], [0, 1, 0])] }));
    model.morphs.set('up', 1);
    const before = await draw(model, { renderer });
    expect(pixelAt(before, 0, 1)).toBeColor([200, 100, 255]);
    const extension = renderer.getContext().getExtension('WEBGL_lose_context');
    extension.loseContext();
    await once(renderer.domElement, 'webglcontextlost');
    setTimeout(() => extension.restoreContext());
    await once(renderer.domElement, 'webglcontextrestored');
    expect((await draw(model, { renderer })).countDifferences(before)).toBe(0);
  });

  test('a blended part shows through transmission glass', async () => {
    const material = new THREE.MeshPhysicalMaterial({ transmission: 1, roughness: 0, specularIntensity: 0 });
    const glass = new THREE.Mesh(new THREE.PlaneGeometry(4, 4).translate(0, 0, 1), material);
    const model = await load(modelOf(quad({ color: RUST, alpha: 0.999 })));
    expect((await draw([model, glass])).centre).toBeColor(RUST, { within: 2 });
  });
});

describe('EffectComposer', () => {
  function compose(model, createPass) {
    const [renderer, scene, camera] = [sharedRenderer(), sceneOf([model.root, new MMDLight()]), frontCamera()];
    renderer.setSize(64, 64, false);
    const composer = new EffectComposer(renderer);
    for (const pass of [new RenderPass(scene, camera), createPass?.(scene, camera), new OutputPass()])
      if (pass) composer.addPass(pass);
    composer.render();
    composer.dispose();
    return Picture.of(renderer.domElement);
  }

  test("it shows MMD's numbers, and blends in linear light", async () => {
    const picture = compose(
      await load(modelOf(quad({ color: RUST, centre: [-1, 0, 0] }), quad({ alpha: 0.5, centre: [1, 0, 0] }))),
    );
    expect(pixelAt(picture, -1, 0)).toBeColor(RUST);
    expect(pixelAt(picture, 1, 0)).toBeColor([188, 188, 188]);
  });

  test('a selection outline follows the pose and the morph', async () => {
    const model = await movedSquare();
    const picture = compose(model, (scene, camera) => {
      const pass = new OutlinePass(new THREE.Vector2(64, 64), scene, camera, [model.root]);
      pass.visibleEdgeColor.set(0x0000ff);
      pass.hiddenEdgeColor.set(0x0000ff);
      return pass;
    });
    expect(pixelAt(picture, 1.53, 1)[2]).toBeGreaterThan(100);
    expect(pixelAt(picture, -0.53, 0)).toBeColor(BLACK);
  });

  test('depth of field keeps the posed part in focus', async () => {
    const model = await movedSquare();
    const picture = compose(model, (scene, camera) => {
      const pass = new BokehPass(scene, camera, { focus: 10, aperture: 1, maxblur: 0.3 });
      pass.materialBokeh.defines.PERSPECTIVE_CAMERA = 0;
      pass.materialBokeh.uniforms.aperture.value = 0.01;
      return pass;
    });
    expect(pixelAt(picture, 1.4, 1.4)).toBeColor(RUST, { within: 3 });
  });
});

describe.each(['parts', 'single'])('picking and bounds in the layout %s', (meshLayout) => {
  const pick = (model, x, y) =>
    new THREE.Raycaster(new THREE.Vector3(x, y, 10), new THREE.Vector3(0, 0, -1)).intersectObject(model.root);

  test('a ray hits the posed and morphed surface once, and not where it was', async () => {
    const model = await movedSquare({ meshLayout });
    model.root.updateMatrixWorld();
    expect(pick(model, 0.1, 0.2)).toEqual([]);
    expect(pick(model, 1.1, 1.2).map(({ object, distance }) => [MMDModel.of(object), distance])).toEqual([[model, 10]]);
    // With no render in between.
    model.morphs.set('up', -1);
    expect(pick(model, 1.1, -1.2)).toHaveLength(1);
  });

  test('a ray passes through a part of alpha 0', async () => {
    const model = await load(modelOf(quad({ alpha: 0, centre: [0, 0, -1] }), quad()), { meshLayout });
    expect(pick(model, 0.1, 0.2).map(({ distance }) => distance)).toEqual([10]);
  });

  test('Box3 follows the pose, the morph and the root with no render', async () => {
    const model = await movedSquare({ meshLayout });
    model.root.scale.setScalar(2);
    const { min, max } = new THREE.Box3().setFromObject(model.root);
    expect([min.x, max.x, max.y]).toEqual([1, 3, 3]);
    expect(new THREE.Box3().setFromObject(model.root, true).min.toArray()).toEqual([1, 1, 0]);
  });

  test('a vertex is where SDEF puts it', async () => {
    const data = modelOf(quad({ centre: [1, 2, 0], size: 0 }));
    data.bones = [bone('upper'), bone('lower', [0, 2, 0])];
    data.vertices.skinKinds[0] = SkinKind.Sdef;
    data.vertices.boneIndices.set([0, 1]);
    data.vertices.boneWeights.set([0.25, 0.75]);
    data.vertices.sdef = new Float32Array(36);
    data.vertices.sdef.set([0, 2, 0, 0, 1, 0, 0, 2.5, 0]);
    const model = await load(data, { meshLayout });
    model.skeleton.bones[1].rotation.z = Math.PI / 2;
    model.root.updateMatrixWorld();
    expect(model.parts[0].mesh.getVertexPosition(0, new THREE.Vector3()).toArray()).toEqual(
      [0.24206, 2.78325, 0].map((value) => expect.closeTo(value, 4)),
    );
  });
});

test('an app that switches shadows on for every mesh, or clones the tree, changes nothing else', async () => {
  const model = await load(rimmed());
  model.root.traverse((object) => Object.assign(object, { castShadow: true }));
  const picture = await draw(model);
  expect(model.parts[0].mesh.children[0].castShadow).toBe(false);
  expect((await draw(model.root.clone())).countDifferences(picture)).toBe(0);
});

test("React Three Fiber's useLoader works under StrictMode", async () => {
  const { count } = serve(folder('a', modelOf(quad({ texture: png('a.png', RUST), size: 100 }))));
  const shown = Promise.withResolvers();
  function Character() {
    const model = useLoader(MMDLoader, '/a/model.pmx');
    const light = useMemo(() => new MMDLight(), []);
    const { gl, scene, camera } = useThree();
    useEffect(() => {
      const frame = setTimeout(() => {
        gl.render(scene, camera);
        shown.resolve(Picture.of(gl.domElement));
      }, 50);
      return () => clearTimeout(frame);
    });
    return [model.root, light].map((object) => createElement('primitive', { object, key: object.id }));
  }
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = 'width: 32px; height: 32px';
  const root = createRoot(container);
  root.render(
    createElement(
      StrictMode,
      null,
      createElement(Canvas, { frameloop: 'demand' }, createElement(Suspense, null, createElement(Character))),
    ),
  );
  expect((await shown.promise).centre).toBeColor(RUST);
  expect([count('/a/model.pmx'), count('/a/a.png')]).toEqual([1, 1]);
  root.unmount();
});
