import { SkinKind } from '@scope/mmd-formats';
import { MMDLight, MMDToonMaterialBuilder, RenderMethod } from '@scope/mmd-three';
import { bone, boneMorph, groupMorph, materialMorph, modelOf, png, quad, uvMorph, vertexMorph } from '@scope/testkit';
import { frontCamera } from '@scope/testkit/browser';
import { Group, Mesh, MeshLambertMaterial, PlaneGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, BUILDERS, draw, drawEvenly, GREEN, load, pixelAt, RED, ROUGHLY, WHITE } from './stage.ts';

const QUAD = [0, 1, 2, 3];

/** The mean place of the matching pixels, in the units of a camera that sees −2..2. */
function centroid(picture, matches) {
  const sum = [0, 0];
  const count = picture.count(
    (pixel, x, y) => matches(pixel) && Object.assign(sum, [sum[0] + x + 0.5, sum[1] + y + 0.5]),
  );
  return [(sum[0] / count / picture.width) * 4 - 2, 2 - (sum[1] / count / picture.height) * 4];
}

describe('skinning', () => {
  // A dot at (1, 2) has a quarter of its weight at rest, and the rest on a bone that turns 90° about (0, 2).
  const KINDS = [
    ['BDEF2', SkinKind.Bdef2, [0.25, 2.75]],
    ['BDEF4', SkinKind.Bdef4, [0.25, 2.75]],
    ['SDEF', SkinKind.Sdef, [0.24206, 2.78325]],
    ['QDEF', SkinKind.Qdef, [0.36809, 2.92979]],
  ];
  const ZOOM = 8;

  async function bentDot(kind, Builder, look) {
    const data = modelOf(quad({ color: RED, centre: [1, 2, 0], size: 0.1, ...look }));
    data.bones = [bone('upper'), bone('lower', [0, 2, 0], { parent: 0 })];
    const repeat = (values) => Float32Array.from(QUAD.flatMap(() => values));
    data.vertices.skinKinds.fill(kind);
    data.vertices.boneIndices.set(repeat([0, 1, 0, 0]));
    data.vertices.boneWeights = repeat([0.25, 0.75, 0, 0]);
    if (kind === SkinKind.Sdef) data.vertices.sdef = repeat([0, 2, 0, 0, 1, 0, 0, 2.5, 0]);
    const model = await load(data, { materialBuilder: new Builder({ outlines: true }) });
    model.skeleton.bones[1].rotation.z = Math.PI / 2;
    // A scaled, mirrored parent, which brings (0.3, 2.85) to the middle of the picture.
    const parent = new Group().add(model.root);
    parent.scale.set(-ZOOM, ZOOM, ZOOM);
    parent.position.set(0.3 * ZOOM, -2.85 * ZOOM, 0);
    return parent;
  }

  function expectAt(picture, matches, [x, y]) {
    const [foundX, foundY] = centroid(picture, matches);
    expect(Math.hypot(0.3 - foundX / ZOOM - x, 2.85 + foundY / ZOOM - y)).toBeLessThan(0.008);
  }

  describe.each(BUILDERS)('%s', (name, Builder) => {
    test.each(KINDS)('%s moves the surface', async (_, kind, expected) => {
      expectAt(await drawEvenly(await bentDot(kind, Builder)), ([r]) => r > 128, expected);
    });

    test.each(KINDS)('%s moves the outline', async (_, kind, expected) => {
      const look = { facingAway: true, hasEdge: true, edgeColor: [0, 1, 0, 1] };
      expectAt(await drawEvenly(await bentDot(kind, Builder, look)), ([, g]) => g > 128, expected);
    });

    test.each(KINDS)(`%s moves the shadow of a ${name} part`, async (_, kind, expected) => {
      // The dot is behind the camera, and its shadow falls straight on a wall.
      const dot = await bentDot(kind, Builder);
      dot.position.z = 12;
      const wall = new Mesh(new PlaneGeometry(4, 4), new MeshLambertMaterial());
      wall.receiveShadow = true;
      const light = Object.assign(new MMDLight().setMMDDirection([0, 0, 1]), { castShadow: true });
      Object.assign(light.shadow.camera, { left: -2, right: 2, top: 2, bottom: -2 }).updateProjectionMatrix();
      light.shadow.mapSize.set(128, 128);
      expectAt(await draw([dot, wall], { lights: [light], shadows: true }), ([r]) => r < 188, expected);
    });
  });

  test('a turned bone turns the normals', async () => {
    const model = await load(modelOf(quad({ sharedToon: 2 })));
    model.skeleton.bones[0].rotation.x = 1;
    expect((await draw(model)).centre).toBeColor([154, 154, 154]);
  });

  test('a part that a bone or a morph brings into view is not culled', async () => {
    const data = modelOf(quad({ color: RED, centre: [100, 0, 0] }));
    data.morphs = [vertexMorph('back', QUAD, [-50, 0, 0])];
    const model = await load(data);
    expect((await draw(model)).centre).toBeColor(BLACK);
    model.skeleton.bones[0].position.x = -50;
    model.morphs.set('back', 1);
    expect((await draw(model, { camera: frontCamera() })).centre).toBeColor(RED);
  });
});

describe.each(BUILDERS)('morphs under %s', (_, Builder) => {
  const loadWith = (morphs, parts, options = {}) =>
    load(Object.assign(modelOf(...parts), { morphs }), { materialBuilder: new Builder(options) });
  const isRed = ([r]) => r > 128;

  test('vertex morphs add up, scale by their weights, and come back to rest', async () => {
    const morphs = [vertexMorph('right', QUAD, [1, 0, 0]), vertexMorph('up', QUAD, [0, 1, 0])];
    const model = await loadWith(morphs, [quad({ color: RED, size: 1 })]);
    const rest = await drawEvenly(model);
    model.morphs.set('right', -1.25);
    model.morphs.set('up', 0.5);
    expect(centroid(await drawEvenly(model), isRed)).toEqual([-1.25, 0.5]);
    model.morphs.release();
    expect((await drawEvenly(model)).countDifferences(rest)).toBe(0);
  });

  test("a morph towards MMD's −z comes towards the camera", async () => {
    const model = await loadWith(
      [vertexMorph('near', QUAD, [0, 0, -2])],
      [quad({ color: RED }), quad({ color: GREEN, centre: [0, 0, -1] })],
    );
    model.morphs.set('near', 1);
    expect((await drawEvenly(model)).centre).toBeColor(RED, ROUGHLY);
  });

  test('a UV morph slides the texture, also onto clear texels', async () => {
    const texture = png('a.png', (x) => [RED, GREEN, BLUE, [0, 0, 0, 0]][x >> 2], 16, 16);
    const parts = [
      quad({ texture, ambient: [1, 1, 1], uv: [0.125, 0, 0.125, 0], centre: [0, 0, -1] }),
      quad({ color: WHITE }),
    ];
    const model = await loadWith([uvMorph('slide', QUAD, [0.75, 0, 0, 0])], parts);
    for (const [weight, color] of [
      [0, RED],
      [1 / 3, GREEN],
      [1, WHITE],
    ]) {
      model.morphs.set('slide', weight);
      expect((await drawEvenly(model)).centre).toBeColor(color, ROUGHLY);
    }
    expect(model.data.vertices.uvs[0]).toBe(0.125);
  });

  test('a group drives a bone morph and a material morph', async () => {
    const morphs = [
      boneMorph('turn', 0, [0, 0.5, 0], [0, 0, 1, 0]),
      materialMorph('redden', { material: -1, operation: 'add', ambient: [2, 0, -2] }),
      groupMorph('both', [
        [0, 0.5],
        [1, 0.5],
      ]),
    ];
    const model = await loadWith(morphs, [quad({ color: BLUE, size: 0.5, centre: [1, 0, 0] })]);
    model.morphs.set('both', 1);
    const picture = await drawEvenly(model);
    expect(centroid(picture, isRed)).toEqual([0, 1.25]);
    expect(pixelAt(picture, 0, 1.25)).toBeColor(RED, ROUGHLY);
  });

  test.each(Object.values(RenderMethod))('%s: alpha morphs fade, hide and reveal', async (renderMethod) => {
    const morphs = [
      materialMorph('fade', { material: 1, operation: 'multiply', diffuse: [1, 1, 1, 0] }),
      materialMorph('reveal', { material: 2, operation: 'add', diffuse: [0, 0, 0, 1] }),
    ];
    const parts = [
      quad({ color: GREEN }),
      quad({ color: RED, centre: [0, 0, -1] }),
      quad({ color: BLUE, alpha: 0, centre: [0, 0, -2] }),
    ];
    const model = await loadWith(morphs, parts, { renderMethod });
    const steps = [
      ['fade', 0, RED],
      ['fade', 0.5, [128, 128, 0]],
      ['fade', 1, GREEN],
      ['fade', 0, RED],
      ['reveal', 1, BLUE],
      ['reveal', 0, RED],
    ];
    for (const [name, weight, color] of steps) {
      model.morphs.set(name, weight);
      expect((await drawEvenly(model)).centre).toBeColor(color, ROUGHLY);
    }
  });

  test('a morph gives an outline its width and colour', async () => {
    const sheet = quad({ facingAway: true, hasEdge: true, edgeSize: 0, edgeColor: [1, 0, 0, 1] });
    const morph = materialMorph('ink', { material: 0, operation: 'add', edgeSize: 1, edgeColor: [-1, 1, 0, 0] });
    const model = await loadWith([morph], [sheet], { outlines: true });
    expect((await drawEvenly(model)).centre).toBeColor(BLACK);
    model.morphs.set('ink', 1);
    expect((await drawEvenly(model)).centre).toBeColor(GREEN);
  });

  test('a rebuild keeps the pose and the morphs', async () => {
    const data = modelOf(quad({ color: BLUE, size: 1 }));
    data.morphs = [
      vertexMorph('up', QUAD, [0, 1, 0]),
      materialMorph('redden', { material: 0, operation: 'add', ambient: [1, 0, -1] }),
    ];
    const model = await load(data, { materialBuilder: null });
    model.skeleton.bones[0].position.x = 1;
    model.morphs.set('up', 1);
    model.morphs.set('redden', 1);
    await model.setMaterialBuilder(new Builder());
    expect(centroid(await drawEvenly(model), isRed)).toEqual([1, 1]);
  });
});

describe('morphs', () => {
  test.each([
    // Half of (200 × 0.5 + 0.2 × 255), and half of the neutral white.
    [
      'texture',
      { texture: png('a.png', [200, 200, 200]) },
      { textureTint: [0.5, 1, 1, 0.5] },
      { textureTint: [0.2, 0, 0, 0] },
      [203, 228, 228],
    ],
    [
      'added sphere',
      { color: BLACK, sphereTexture: png('s.png', [200, 200, 200]), sphereMode: 'add' },
      { sphereTint: [1, 1, 0, 0.5] },
      {},
      [100, 100, 0],
    ],
    [
      'toon',
      { sharedToon: 2, normal: [0, -1, 0] },
      { toonTint: [1, 0.5, 0, 1] },
      { toonTint: [0, 0, 0.2, 0] },
      [154, 77, 51],
    ],
  ])('coefficients tint the %s', async (_, look, multiply, add, expected) => {
    const data = modelOf(quad(look));
    data.morphs = [
      materialMorph(
        'tint',
        { material: 0, operation: 'multiply', ...multiply },
        { material: 0, operation: 'add', ...add },
      ),
    ];
    const model = await load(data);
    model.morphs.set('tint', 1);
    expect((await draw(model)).centre).toBeColor(expected);
  });

  test('a bone that copies a morphed bone follows it', async () => {
    const data = modelOf(quad({ color: RED, size: 0.5, bone: 1 }));
    data.bones = [
      bone('source'),
      bone('copy', [0, 0, 0], { append: { source: 0, ratio: -0.5, rotation: false, translation: true, local: false } }),
    ];
    data.morphs = [boneMorph('move', 0, [2, 0, 0])];
    const model = await load(data);
    model.morphs.set('move', 1);
    expect(pixelAt(await draw(model), -1, 0)).toBeColor(RED);
  });

  test('300 morphs draw from one store that every part shares', async () => {
    const data = modelOf(quad({ color: RED, size: 0.5 }), quad({ color: GREEN, size: 0.5 }));
    data.morphs = Array.from({ length: 300 }, (_, i) => vertexMorph(`m${i}`, [i % 4], [1 / 75, 0, 0]));
    const model = await load(data, { materialBuilder: new MMDToonMaterialBuilder() });
    for (const name of model.morphs.names) model.morphs.set(name, 1);
    expect(centroid(await draw(model), ([r]) => r > 128)).toEqual([1, 0]);
    const [a, b] = model.parts.map(({ mesh }) => mesh.geometry);
    expect(a.attributes.position).toBe(b.attributes.position);
    expect(a.morphAttributes).toEqual({});
  });
});
