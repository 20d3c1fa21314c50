import { MMDLight } from '@scope/mmd-three';
import { ball, modelOf, quad, vertexMorph } from '@scope/testkit';
import { render, sceneOf } from '@scope/testkit/browser';
import { Fog, Group, MeshBasicMaterial } from 'three';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, BUILDERS, draw, GREEN, load, pixelAt, RED, ROUGHLY } from './stage.ts';

describe.each(BUILDERS)('in an ordinary scene, under %s', (_, Builder) => {
  test('fog covers the surface and the outline', async () => {
    const data = modelOf(ball({ color: RED, hasEdge: true, edgeColor: [0, 1, 0, 1], edgeSize: 50 }));
    const scene = sceneOf([
      (await load(data, { materialBuilder: new Builder({ outlines: true }) })).root,
      new MMDLight(),
    ]);
    scene.fog = new Fog(0x0000ff, 1, 2);
    const picture = await render(scene);
    expect(picture.centre).toBeColor(BLUE);
    expect(pixelAt(picture, 1.15, 0)).toBeColor(BLUE);
    scene.fog = new Fog(0x0000ff, 50, 60);
    expect(pixelAt(await render(scene), 1.15, 0)).toBeColor(GREEN, ROUGHLY);
  });

  test('an override material sees the posed and morphed mesh, and no ground shadow', async () => {
    const data = Object.assign(modelOf(quad({ size: 1, hasEdge: true })), {
      morphs: [vertexMorph('up', [0, 1, 2, 3], [0, 1, 0])],
    });
    const model = Object.assign(await load(data, { materialBuilder: new Builder() }), { groundShadow: true });
    model.skeleton.bones[0].position.x = 1;
    model.morphs.set('up', 1);
    const scene = sceneOf([model.root, new MMDLight()]);
    scene.overrideMaterial = new MeshBasicMaterial({ color: 0x00ff00 });
    const picture = await render(scene);
    expect(pixelAt(picture, 1, 1)).toBeColor(GREEN);
    expect([picture.countColor(GREEN), picture.countColor(BLACK)]).toEqual([256, 64 * 64 - 256]);
  });
});

test('a scaled and mirrored parent keeps front faces and their light', async () => {
  // Mirrored, this normal turns from the light's side to the shade.
  const parent = new Group().add(
    (await load(modelOf(quad({ sharedToon: 2, normal: [1, 0, -0.2], centre: [20, 0, 0], size: 20 })))).root,
  );
  parent.scale.set(0.05, 0.05, 0.05);
  expect(pixelAt(await draw(parent), 1, 0)).toBeColor([255, 255, 255]);
  parent.scale.x *= -1;
  const picture = await draw(parent);
  expect(pixelAt(picture, -1, 0)).toBeColor([154, 154, 154]);
  expect(picture.countColor([154, 154, 154])).toBe(256);
});
