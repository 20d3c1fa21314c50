import {
  createStencilHole,
  createStencilMask,
  MMDError,
  MMDLoader,
  reserveStencilValue,
  setStencil,
  showThrough,
} from '@scope/mmd-three';
import { filesOf, modelOf, quad } from '@scope/testkit';
import { BatchedMesh, Group, InstancedMesh, Mesh, PlaneGeometry, Raycaster, Vector3 } from 'three';
import { expect, onTestFinished, test } from 'vitest';

const plane = (name = '') => Object.assign(new Mesh(new PlaneGeometry()), { name });
const loadHead = () => new MMDLoader().parseAsync(filesOf(modelOf(quad({ name: 'eye' }), quad({ name: 'hair' }))));
const EYES = { parts: ['eye'], through: ['hair'] };

function kept(handle) {
  onTestFinished(() => handle.dispose());
  return handle;
}

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

/** All that a helper may touch. */
function stateOf(...roots) {
  const state = [];
  for (const root of roots) {
    root.traverse(({ id, onBeforeRender, onAfterRender, material, layers }) =>
      state.push(id, onBeforeRender, onAfterRender, material?.id, layers.test),
    );
  }
  return state;
}

test.each([
  ['unknown-part', '"eye", "hair"', (model) => showThrough(model, { ...EYES, through: ['fringe'] })],
  ['invalid-stencil', 'at least one', (model) => showThrough(model, { parts: ['eye'] })],
  ['invalid-stencil', 'in both', (model) => showThrough(model, { ...EYES, through: ['eye', 'hair'] })],
  ['invalid-stencil', '0 to 1', (model) => showThrough(model, { ...EYES, opacity: 50 })],
  ['invalid-stencil', 'parts, through, opacity', (model) => showThrough(model, { ...EYES, alpha: 1 })],
  ['invalid-stencil', 'parts, through, opacity', (model) => showThrough(model)],
  ['invalid-stencil', 'a model, a part, a mesh', () => showThrough(undefined, EYES)],
  ['invalid-stencil', 'EqualStencilFunc', (model) => setStencil(model, { func: 'equal' })],
  ['invalid-stencil', 'ReplaceStencilOp', (model) => setStencil(model, { pass: 514 })],
  ['invalid-stencil', '0 to 255', (model) => setStencil(model, { ref: 256 })],
  ['invalid-stencil', '0 to 255', (model) => setStencil(model, { readMask: 0.5 })],
  ['invalid-stencil', 'func, ref, readMask', (model) => setStencil(model, { stencilRef: 4 })],
  ['invalid-stencil', 'a model, a part, a mesh', (model, mesh) => createStencilMask(mesh, [model, null])],
  ['invalid-stencil', 'true or false', (model, mesh) => createStencilMask(mesh, model, { invert: 'yes' })],
  ['invalid-stencil', 'at least one', (model) => createStencilMask(new Group(), model)],
  ['invalid-stencil', 'BatchedMesh', (model) => createStencilMask(new BatchedMesh(1, 3), model)],
  ['invalid-stencil', 'at least one', (_, mesh) => createStencilHole(mesh, [])],
  ['invalid-stencil', 'both the surface', (_, mesh) => createStencilHole(mesh, mesh)],
  [
    'invalid-stencil',
    'convex Mesh',
    (_, mesh) => createStencilHole(mesh, new InstancedMesh(mesh.geometry, undefined, 2)),
  ],
  ['invalid-stencil', '4, 8, 12', () => reserveStencilValue(3)],
])('a wrong call is %s, names %s and changes nothing', async (code, cure, call) => {
  const [model, mesh] = [await loadHead(), plane()];
  const before = stateOf(model.root, mesh);
  const error = errorOf(() => call(model, mesh));
  expect(error).toBeInstanceOf(MMDError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(cure) });
  expect(stateOf(model.root, mesh)).toEqual(before);
});

test('a model takes one showThrough at a time', async () => {
  const model = await loadHead();
  const first = showThrough(model, EYES);
  expect(() => showThrough(model, EYES)).toThrow('one call');
  first.dispose();
  kept(showThrough(model, EYES));
  first.dispose();
  expect(() => showThrough(model, EYES)).toThrow('one call');
});

test.each([
  [0, 63],
  [1, 31],
  [6, 0],
])('beside %i inverted masks there are %i values, and disposing frees one', (inverted, count) => {
  const make = (invert) => kept(createStencilMask(plane(), plane(), { invert }));
  const handles = Array.from({ length: inverted + count }, (_, index) => make(index < inverted));
  const [mask, content] = [plane(), plane()];
  const before = stateOf(mask, content);
  expect(errorOf(() => createStencilMask(mask, content)).code).toBe('stencil-values-exhausted');
  expect(errorOf(() => reserveStencilValue()).code).toBe('stencil-values-exhausted');
  expect(stateOf(mask, content)).toEqual(before);
  handles.at(-1).dispose();
  make(false);
});

test("masks move out of the way of an app's value", () => {
  kept(createStencilMask(plane(), plane()));
  expect(kept(reserveStencilValue(128))).toMatchObject({ value: 128, bits: 0b10111100 });
  expect(kept(reserveStencilValue()).value).toBe(4);
  expect(() => reserveStencilValue(128)).toThrow('Free: 8, 12');
});

test('passes cast no shadow, are not picked or cloned, and go with their handles', async () => {
  const model = await loadHead();
  const [surface, cutter, mask] = [plane(), plane(), plane()];
  const scene = new Group().add(model.root, surface, cutter, mask);
  const before = stateOf(scene);
  const handles = [showThrough(model, EYES), createStencilHole(surface, cutter), createStencilMask(mask, scene)];
  const meshesOf = (root) => root.getObjectsByProperty('isMesh', true);
  for (const mesh of meshesOf(scene)) mesh.castShadow = true;
  scene.updateMatrixWorld();

  const own = [...model.parts.map(({ mesh }) => mesh), surface, mask];
  // The pass that draws in an object's place casts for it too.
  const castsAgain = (mesh) => mesh.pass?.kind === 'surface';
  const casters = meshesOf(scene).filter((mesh) => mesh.castShadow && mesh !== cutter && !castsAgain(mesh));
  expect(casters.map(({ uuid }) => uuid)).toEqual(own.map(({ uuid }) => uuid));
  const hits = new Raycaster(new Vector3(0.1, 0.3, 5), new Vector3(0, 0, -1)).intersectObject(scene);
  expect(hits.map(({ object }) => object.id).sort()).toEqual(own.map(({ id }) => id).sort());
  expect([surface, cutter, mask].flatMap((mesh) => meshesOf(mesh.clone()))).toHaveLength(3);
  for (const handle of handles) handle.dispose();
  expect(stateOf(scene)).toEqual(before);
});

test("a masked object keeps its class's accessors and what is written to it, and ends with its plain properties", () => {
  class Label extends Mesh {
    get material() {
      return this.base;
    }
    set material(material) {
      this.base = material;
    }
  }
  const label = new Label(new PlaneGeometry());
  const keys = Object.getOwnPropertyNames(label);
  const handle = createStencilMask(plane(), label);
  const material = label.material.clone();
  Object.assign(label, { material, castShadow: true });
  label.updateMatrixWorld();
  expect([label.base, label.material, label.castShadow]).toEqual([material, material, true]);
  expect(['isGroup', 'isLOD', 'isInstancedMesh'].filter((flag) => flag in label)).toEqual([]);
  expect(label).toBeInstanceOf(Label);
  handle.dispose();
  expect(Object.getPrototypeOf(label)).toBe(Label.prototype);
  expect(label.material).toBe(material);
  expect(Object.getOwnPropertyDescriptor(label, 'castShadow')).toMatchObject({ value: true, writable: true });
  expect(Object.getOwnPropertyNames(label).filter((key) => key !== '_listeners')).toEqual(keys);
});
