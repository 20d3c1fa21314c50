import { MMDToonMaterialBuilder, RenderMethod, setDrawOrder } from '@scope/mmd-three';
import { ball, bone, boneMorph, modelOf, png, quad, vertexMorph } from '@scope/testkit';
import { Group, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import {
  BLACK,
  BLUE,
  BUILDERS,
  cameraAt,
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

const NEAR = [0, 0, -1];
const veil = (look = {}) => quad({ color: RED, alpha: 0.5, centre: NEAR, ...look });
const builderFor = (renderMethod) => ({ materialBuilder: new MMDToonMaterialBuilder({ renderMethod }) });

describe.each(['parts', 'single'])('order in the layout %s', (meshLayout) => {
  test('a blended part hides a later part behind it', async () => {
    expect(await centreOf(modelOf(veil(), quad({ color: GREEN })), { meshLayout })).toBeColor([128, 0, 0]);
  });

  test('a blended part shows an earlier part behind it', async () => {
    expect(await centreOf(modelOf(quad({ color: GREEN }), veil()), { meshLayout })).toBeColor([128, 127, 0]);
  });

  test.each(BUILDERS)('%s: the later of coplanar layers wins from every angle', async (_, Builder) => {
    const layers = [
      quad({ color: RED, alpha: 0.9 }),
      quad({ color: BLUE, texture: png('slow.png', WHITE) }),
      quad({ color: GREEN }),
    ];
    const model = await load(modelOf(...layers), { meshLayout, materialBuilder: new Builder() });
    for (const eye of [
      [0, 0, 9],
      [8, 0, 4],
      [-6, 5, 4],
      [0, -8, 3],
    ]) {
      expect((await drawEvenly(model, { camera: cameraAt(...eye) })).centre).toBeColor(GREEN, ROUGHLY);
    }
  });

  test('a builder that finishes its parts backwards still draws them in file order', async () => {
    const materialBuilder = {
      async build({ index, pbr }) {
        await new Promise((resolve) => setTimeout(resolve, 30 - 10 * index));
        const material = new MeshBasicMaterial();
        material.color.fromArray(pbr.color);
        return material;
      },
    };
    const data = modelOf(quad({ color: RED }), quad({ color: BLUE }), quad({ color: GREEN }));
    expect(await centreOf(data, { meshLayout, materialBuilder })).toBeColor(GREEN);
  });

  test('a part of alpha 0 is hidden, and its texture still shows on another', async () => {
    const texture = png('a.png', GREEN);
    const hidden = ball({
      color: RED,
      alpha: 0,
      texture,
      centre: NEAR,
      hasEdge: true,
      edgeColor: [0, 0, 1, 1],
      edgeSize: 20,
    });
    const picture = await draw(await load(modelOf(hidden, quad({ texture, size: 4 })), { meshLayout }));
    expect(picture.countColor(GREEN)).toBe(64 * 64);
  });

  test('outlines come after every surface, so a later veil hides an earlier outline', async () => {
    const outlined = ball({ color: BLACK, hasEdge: true, edgeColor: [0, 1, 0, 1], edgeSize: 50, centre: [0, 0, 1] });
    const picture = await draw(
      await load(modelOf(outlined, veil({ size: [2, 4], centre: [1, 0, -1] })), { meshLayout }),
    );
    expect(pixelAt(picture, -1.15, 0)).toBeColor(GREEN);
    expect(pixelAt(picture, 1.15, 0)).toBeColor([128, 0, 0]);
  });
});

describe('blending', () => {
  test('white at alpha 0.5 on black is 128', async () => {
    expect(await centreOf(modelOf(quad({ alpha: 0.5 })))).toBeColor([128, 128, 128]);
  });

  test.each(BUILDERS)('%s: a clear texel writes no depth, and a faint one does', async (_, Builder) => {
    const texture = png('a.png', (x) => [0, 0, 0, x < 4 ? 0 : 2], 8, 8);
    const model = await load(modelOf(quad({ texture, centre: NEAR }), quad({ color: GREEN })), {
      materialBuilder: new Builder(),
    });
    const picture = await drawEvenly(model);
    expect(pixelAt(picture, -0.5, 0)).toBeColor(GREEN, ROUGHLY);
    expect(pixelAt(picture, 0.5, 0)).toBeColor(BLACK, ROUGHLY);
  });

  test.each(Object.values(RenderMethod))('%s: a double-sided part is one draw, in index order', async (method) => {
    const texture = png('a.png', (x) => (x < 2 ? [255, 0, 0, 128] : [0, 255, 0, 128]));
    const front = quad({ texture, uv: [0.25, 0, 0.25, 0], doubleSided: true });
    const data = modelOf(front, quad({ texture, uv: [0.75, 0, 0.75, 0], facingAway: true, centre: NEAR }));
    data.materials = [{ ...data.materials[0], indexCount: 12 }];
    // Green over red. Drawing back faces first would give red over green.
    expect(await centreOf(data, builderFor(method))).toBeColor([64, 128, 0]);
  });

  test('on an atlas with one clear corner, only the part over it blends', async () => {
    const texture = png('atlas.png', (x, y) => [255, 255, 255, x < 4 && y < 4 ? 128 : 255], 16, 16);
    const data = modelOf(
      quad({ name: 'solid', texture, uv: [0.1, 0.1, 0.2, 0.2], centre: [-1, 0, 0] }),
      quad({ name: 'glass', texture, uv: [0.5, 0.5, 0.9, 0.9], centre: [1, 0, 0] }),
    );
    const model = await load(data);
    expect(model.parts.map((part) => part.alphaMode)).toEqual(['blend', 'opaque']);
    const picture = await draw(model);
    expect(pixelAt(picture, -1, 0)).toBeColor([128, 128, 128]);
    await model.setMaterialBuilder(builderFor(RenderMethod.DepthWriteAlphaBlending).materialBuilder);
    expect(model.parts.map((part) => part.alphaMode)).toEqual(['blend', 'blend']);
    expect((await draw(model)).countDifferences(picture)).toBe(0);
  });

  test.each([
    ['sphere map', { sphereTexture: png('s.png', [255, 255, 255, 128]), sphereMode: 'multiply' }],
    ['toon ramp', { toonTexture: png('t.png', [255, 255, 255, 128]) }],
  ])("a %s's alpha blends the part", async (_, look) => {
    expect(await centreOf(modelOf(quad(look)))).toBeColor([128, 128, 128]);
  });

  test("AlphaEvaluation leaves the order to three's sort, so a veil shows a later part", async () => {
    const data = modelOf(veil(), quad({ color: GREEN }));
    expect(await centreOf(data, builderFor(RenderMethod.AlphaEvaluation))).toBeColor([128, 127, 0]);
  });

  test('AlphaEvaluation cuts a hard-edged texture out', async () => {
    const texture = png('a.png', (x) => [255, 0, 0, x < 4 ? 0 : 255], 8, 8);
    const model = await load(
      modelOf(quad({ texture, centre: NEAR }), quad({ color: GREEN })),
      builderFor(RenderMethod.AlphaEvaluation),
    );
    const picture = await draw(model);
    expect(picture.countColor(RED) + picture.countColor(GREEN)).toBe(32 * 32);
    expect(pixelAt(picture, -0.5, 0)).toBeColor(GREEN);
    expect(pixelAt(picture, 0.5, 0)).toBeColor(RED);
  });
});

describe('between models and meshes', () => {
  test('models draw in the order of their loads, until setDrawOrder moves one', async () => {
    const [first, second] = await Promise.all([load(modelOf(veil())), load(modelOf(quad({ color: GREEN })))]);
    expect((await draw([second, first])).centre).toBeColor([128, 0, 0]);
    setDrawOrder(second, 5);
    expect((await draw([second, first])).centre).toBeColor([128, 127, 0]);
  });

  test("an app's outer Group does not reach past the root", async () => {
    const [first, second] = await Promise.all([load(modelOf(veil())), load(modelOf(quad({ color: GREEN })))]);
    const outer = new Group().add(first.root);
    outer.renderOrder = 1;
    expect((await draw([outer, second])).centre).toBeColor([128, 0, 0]);
  });

  test("a model blends over the app's opaque meshes, a sky with no depth test among them", async () => {
    const sky = new Mesh(new PlaneGeometry(9, 9), new MeshBasicMaterial({ color: 0x0000ff, depthTest: false }));
    expect((await draw([await load(modelOf(veil())), sky])).centre).toBeColor([128, 0, 127]);
  });
});

describe('outlines', () => {
  // Under the front camera, size 50 is 50 × 0.001595 × 4 = 0.32 units.
  const rimmed = (look = {}) => ball({ color: RED, hasEdge: true, edgeColor: [0, 1, 0, 1], edgeSize: 50, ...look });

  test.each([1, -1])('a ball has a rim and is no disc, under a parent of x scale %d', async (scale) => {
    const parent = new Group().add((await load(modelOf(rimmed()))).root);
    parent.scale.x = scale;
    const picture = await draw(parent);
    expect([0, 0.9, 1.1, 1.27, 1.4].map((x) => pixelAt(picture, x, 0).slice(0, 3))).toEqual([
      RED,
      RED,
      GREEN,
      GREEN,
      BLACK,
    ]);
  });

  test('the width follows the distance to bone 1 and the field of view', async () => {
    // Seen edge-on, a sheet's outline is a sheet beside it: 20 × 0.000045 × 19 × 30 = 0.513 units up.
    const data = modelOf(
      quad({ hasEdge: true, edgeColor: [0, 1, 0, 1], edgeSize: 30, facingAway: true, normal: [0, 1, 0] }),
    );
    data.bones = [bone('root'), bone('centre', [0, 0, 10], { parent: 0 })];
    const picture = await draw(await load(data), { camera: cameraAt(0, 0, 10), size: 128 });
    const top = Array.from({ length: 128 }, (_, y) => picture.at(64, y)[1]).indexOf(255);
    // The view is 5.359 units high there: 64 − 1.513 × 23.88 = 27.9.
    expect(top).toBe(28);
  });

  test.each(Object.values(RenderMethod))('%s: a see-through ball has a rim too, not a dark inside', async (method) => {
    const picture = await draw(await load(modelOf(rimmed({ alpha: 0.5 })), builderFor(method)));
    expect(picture.centre[1]).toBe(0);
    expect(pixelAt(picture, 1.15, 0)).toBeColor(GREEN);
  });

  test('a vertex scales its own outline', async () => {
    const data = modelOf(rimmed());
    data.vertices.edgeScales.fill(2);
    expect(pixelAt(await draw(await load(data)), 1.55, 0)).toBeColor(GREEN);
  });

  test('edge alpha blends on an opaque part', async () => {
    expect(pixelAt(await draw(await load(modelOf(rimmed({ edgeColor: [0, 1, 0, 0.5] })))), 1.15, 0)).toBeColor([
      0, 128, 0,
    ]);
  });

  test('a corner with split normals keeps its gap', async () => {
    const face = (normal) => quad({ hasEdge: true, edgeColor: [0, 1, 0, 1], edgeSize: 50, facingAway: true, normal });
    const picture = await draw(await load(modelOf(face([1, 0, 0]), face([0, 1, 0]))));
    expect(
      [pixelAt(picture, 1.15, 0), pixelAt(picture, 0, 1.15), pixelAt(picture, 1.15, 1.15)].map((pixel) => pixel[1]),
    ).toEqual([255, 255, 0]);
  });

  test.each(BUILDERS)('%s: the outline follows a bone and a morph', async (_, Builder) => {
    const data = modelOf(rimmed({ radius: 0.5 }));
    data.morphs = [
      vertexMorph('up', [...Array(data.vertices.count).keys()], [0, 1, 0]),
      boneMorph('left', 0, [-0.25, 0, 0]),
    ];
    const model = await load(data, { materialBuilder: new Builder({ outlines: true }) });
    model.skeleton.bones[0].position.x = -0.75;
    model.morphs.set('up', 1);
    model.morphs.set('left', 1);
    const picture = await drawEvenly(model);
    expect(pixelAt(picture, -1, 1)).toBeColor(RED, ROUGHLY);
    expect(pixelAt(picture, -1.65, 1)).toBeColor(GREEN);
    expect(pixelAt(picture, 0.65, 0)).toBeColor(BLACK);
  });

  test('PBR builders draw none unless asked', async () => {
    const model = await load(modelOf(rimmed()), { materialBuilder: new BUILDERS[1][1]() });
    expect((await drawEvenly(model)).countColor(GREEN)).toBe(0);
  });

  test('hiding a part, its material or its mesh hides its outline', async () => {
    const model = await load(modelOf(rimmed()));
    const [part] = model.parts;
    for (const holder of [part, part.material, part.mesh]) {
      holder.visible = false;
      expect((await draw(model)).countColor(BLACK)).toBe(64 * 64);
      holder.visible = true;
    }
  });
});
