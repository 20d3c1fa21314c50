import { MMDLight } from '@scope/mmd-three';
import { ball, modelOf, png, quad, vertexMorph } from '@scope/testkit';
import { frontCamera } from '@scope/testkit/browser';
import { DirectionalLight, Mesh, MeshLambertMaterial, PlaneGeometry, PointLight } from 'three';
import { describe, expect, test } from 'vitest';
import { BLACK, BUILDERS, cameraAt, draw, load, pixelAt, WHITE } from './stage.ts';

const SHADE = [154, 154, 154];

/** Shines along the camera's view. What stands at z = 12 is behind the camera, so only its shadow shows. */
function headLight() {
  const light = Object.assign(new MMDLight().setMMDDirection([0, 0, 1]), { castShadow: true });
  light.shadow.mapSize.set(512, 512);
  return light;
}

const wall = (look = {}) => quad({ size: 4, sharedToon: 2, ...look });
const caster = (look = {}) => quad({ centre: [0, 0, -12], ...look });
const drawShadows = (objects, lights = [headLight()]) => draw(objects, { lights, shadows: true });

describe.each(['parts', 'single'])('self-shadow in the layout %s', (meshLayout) => {
  test.each([
    ["a shadow has the ramp's darkest colour", {}, {}, SHADE],
    ['a part that does not cast leaves none', {}, { castsShadow: false }, WHITE],
    ['nor does one of alpha 0.98', {}, { alpha: 0.98 }, WHITE],
    ['nor one of alpha 0', {}, { alpha: 0 }, WHITE],
    ['nor one that shows the light its culled back', {}, { facingAway: true }, WHITE],
    ['a texture cuts no hole in it', {}, { texture: png('clear.png', [0, 0, 0, 0]) }, SHADE],
    ['a part that does not receive shows none', { receivesShadow: false }, {}, WHITE],
    ['a part with no toon shows none', { sharedToon: -1 }, {}, WHITE],
  ])('%s', async (_, wallLook, casterLook, expected) => {
    const picture = await drawShadows(await load(modelOf(wall(wallLook), caster(casterLook)), { meshLayout }));
    expect(picture.centre).toBeColor(expected);
    expect(pixelAt(picture, 1.7, 1.7)).toBeColor(WHITE);
  });
});

describe('self-shadow', () => {
  test('it removes the highlight, and darkens an added sphere map', async () => {
    const look = { color: BLACK, specular: [0, 1, 0], sphereTexture: png('s.png', [200, 0, 0]), sphereMode: 'add' };
    const picture = await drawShadows(await load(modelOf(wall(look), caster())));
    expect(pixelAt(picture, 1.7, 1.7)).toBeColor([200, 154, 0]);
    expect(picture.centre).toBeColor([121, 0, 0]);
  });

  test('the shade fades in over the last third of N·L', async () => {
    // N·L = 1/6, so the surface is half lit.
    const picture = await drawShadows(await load(modelOf(wall({ normal: [0.986, 0, -1 / 6] }))));
    expect(picture.centre).toBeColor([205, 205, 205]);
  });

  test('it stays off while only another light casts', async () => {
    const other = Object.assign(new DirectionalLight(0xffffff, 0), { castShadow: true });
    other.position.set(0, 0, 20);
    const light = Object.assign(headLight(), { castShadow: false });
    expect((await drawShadows(await load(modelOf(wall(), caster())), [light, other])).centre).toBeColor(WHITE);
  });

  test.each([1, 0.08])('a ball at scale %d does not shadow its own lit side', async (scale) => {
    const model = await load(modelOf(ball({ sharedToon: 2, radius: 1.9 })));
    model.root.scale.setScalar(scale);
    const camera = Object.assign(frontCamera(), { zoom: 1 / scale });
    camera.updateProjectionMatrix();
    const picture = await draw(model, { lights: [headLight().fitShadow(model.root)], shadows: true, camera });
    expect(picture.count((pixel, x, y) => Math.hypot(x - 31.5, y - 31.5) < 26 && pixel[0] < 255)).toBe(0);
  });

  test('a model takes a shadow from a plain mesh', async () => {
    const plate = new Mesh(new PlaneGeometry(2, 2).rotateY(Math.PI).translate(0, 0, 12), new MeshLambertMaterial());
    plate.castShadow = true;
    expect((await drawShadows([await load(modelOf(wall())), plate])).centre).toBeColor(SHADE);
  });

  test.each(BUILDERS)('%s: the shadow follows a morph onto a plain mesh, from a sun or a lamp', async (_, Builder) => {
    const data = modelOf(caster({ size: 1, centre: [-3, 0, -12] }));
    data.morphs = [vertexMorph('across', [0, 1, 2, 3], [3, 0, 0])];
    const model = await load(data, { materialBuilder: new Builder() });
    model.morphs.set('across', 1);
    const floor = Object.assign(new Mesh(new PlaneGeometry(4, 4), new MeshLambertMaterial()), { receiveShadow: true });
    const lamp = Object.assign(new PointLight(0xffffff, Math.PI, 0, 0), { castShadow: true });
    lamp.position.z = 24;
    for (const light of [headLight(), lamp]) {
      const picture = await drawShadows([model, floor], [light]);
      expect(picture.centre).toBeColor(BLACK);
      expect(pixelAt(picture, 1.7, 0)).toBeColor(WHITE, { within: 3 });
    }
  });
});

describe('the ground shadow', () => {
  // The light carries a point at height 2.1 by (−1, −1) along the floor.
  const floating = (look = {}) => ball({ centre: [1, 2.1, -1], radius: 0.5, ...look });
  const fromAbove = () => {
    const camera = frontCamera();
    camera.position.set(0, 10, 0);
    camera.rotation.x = -Math.PI / 2;
    return camera;
  };
  // Half of the light's 154, over white.
  const SHADOW = [204, 204, 204];

  test.each(['parts', 'single'])('%s: it blends once, however many triangles overlap', async (meshLayout) => {
    const model = await load(
      modelOf(floating(), floating(), floating({ castsGroundShadow: false, centre: [0, 2.1, -2] })),
      { meshLayout },
    );
    const options = { background: 0xffffff, camera: fromAbove() };
    expect((await draw(model, options)).centre).toBeColor(WHITE);
    model.groundShadow = true;
    const picture = await draw(model, options);
    expect(picture.centre).toBeColor(SHADOW);
    expect(pixelAt(picture, -1, -1)).toBeColor(WHITE);
    const slanted = await draw(model, { ...options, camera: cameraAt(-3, 4, 5) });
    expect(slanted.countColor(SHADOW)).toBeGreaterThan(100);
    expect(slanted.countColor(SHADOW) + slanted.countColor(WHITE)).toBe(64 * 64);
  });

  test('a light from below casts none', async () => {
    const model = Object.assign(await load(modelOf(floating())), { groundShadow: true });
    const picture = await draw(model, {
      background: 0xffffff,
      camera: fromAbove(),
      lights: [new MMDLight().setMMDDirection([0.5, 1, -0.5])],
    });
    expect(picture.countColor(WHITE)).toBe(64 * 64);
  });
});
