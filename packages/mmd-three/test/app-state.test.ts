import { MMDLoader, MMDToonMaterialBuilder, setDrawOrder, setTint } from '@scope/mmd-three';
import { filesOf, materialMorph, modelOf, quad, vertexMorph } from '@scope/testkit';
import { Mesh, Sphere } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';

async function load(morphs = []) {
  const model = await new MMDLoader().parseAsync(filesOf({ ...modelOf(quad(), quad()), morphs }));
  onTestFinished(() => model.dispose());
  return model;
}

describe('what an app has set stays', () => {
  test('its blending, through a tint', async () => {
    const model = await load();
    const own = { transparent: true, opacity: 0.5, depthWrite: false, alphaTest: 0 };
    Object.assign(model.parts[0].material, own);
    setTint(model, { color: 'red' });
    expect(model.parts[0].material).toMatchObject(own);
  });

  test('its draw order, through a rebuild', async () => {
    const model = await load();
    model.parts[0].mesh.renderOrder = 7;
    setDrawOrder([model.parts[1]], 3);
    await model.setMaterialBuilder(new MMDToonMaterialBuilder());
    expect(model.parts.map(({ mesh }) => mesh.renderOrder)).toEqual([7, 3]);
  });

  test('a hidden material, through a morph that fades it out and back', async () => {
    const model = await load([materialMorph('fade', { material: -1, operation: 'multiply', diffuse: [1, 1, 1, 0] })]);
    model.parts[0].material.visible = false;
    for (const weight of [1, 0]) model.morphs.set('fade', weight);
    expect(model.parts.map(({ material }) => material.visible)).toEqual([false, true]);
  });

  test('its bounds, through a render', async () => {
    const model = await load();
    const sphere = new Sphere();
    model.parts[0].mesh.boundingSphere = sphere;
    model.root.updateMatrixWorld();
    expect(model.parts[0].mesh.boundingSphere).toBe(sphere);
  });

  test('its own geometry, when a morph parts the model from a clone', async () => {
    const model = await load([vertexMorph('up', [0], [0, 1, 0])]);
    const clone = model.clone();
    const geometry = model.parts[0].mesh.geometry.clone();
    model.parts[0].mesh.geometry = geometry;
    model.morphs.set('up', 1);
    model.root.updateMatrixWorld();
    expect(model.parts[0].mesh.geometry).toBe(geometry);
    clone.dispose();
  });

  test("a tinted mesh's alphaTest, through another tint", () => {
    const mesh = new Mesh();
    setTint(mesh, { color: 'red' });
    mesh.material.alphaTest = 0.5;
    setTint(mesh, { color: 'blue' });
    expect(mesh.material.alphaTest).toBe(0.5);
  });

  test("a geometry's range, data and attributes, when a morph parts it from a clone's", async () => {
    const model = await load([vertexMorph('up', [0], [0, 1, 0])]);
    const clone = model.clone();
    const { mesh } = model.parts[0];
    mesh.geometry.setDrawRange(0, 3);
    mesh.geometry.setAttribute('uv', mesh.geometry.attributes.uv.clone().setX(0, 9)).userData.tag = 'mine';
    model.morphs.set('up', 1);
    model.root.updateMatrixWorld();
    expect(mesh.geometry).toMatchObject({ drawRange: { start: 0, count: 3 }, userData: { tag: 'mine' } });
    expect(mesh.geometry.attributes.uv.getX(0)).toBe(9);
    clone.dispose();
  });
});
