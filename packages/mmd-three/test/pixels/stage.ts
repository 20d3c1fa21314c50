import {
  MMDLight,
  MMDLoader,
  MMDPhysicalMaterialBuilder,
  MMDStandardMaterialBuilder,
  MMDToonMaterialBuilder,
} from '@scope/mmd-three';
import { filesOf } from '@scope/testkit';
import { render, sceneOf } from '@scope/testkit/browser';
import { AmbientLight, PerspectiveCamera } from 'three';
import { onTestFinished } from 'vitest';

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const WHITE = [255, 255, 255];
export const BLACK = [0, 0, 0];

export const BUILDERS = [
  ['toon', MMDToonMaterialBuilder],
  ['Standard', MMDStandardMaterialBuilder],
  ['Physical', MMDPhysicalMaterialBuilder],
];

/** Standard adds a little grey of its own, so tests that span builders name a colour only this closely. */
export const ROUGHLY = { within: 70 };

/** Loads a model built in code, for this test alone. */
export async function load(data, options = {}) {
  const model = await new MMDLoader().parseAsync(filesOf(data), options);
  onTestFinished(() => model.dispose());
  return model;
}

/** Draws models or objects under MMD's light, on black. */
export async function draw(objects, { background = 0x000000, lights = [new MMDLight()], ...options } = {}) {
  const roots = [objects].flat().map((object) => object.root ?? object);
  return render(sceneOf([...roots, ...lights], background), options);
}

/** Draws under even white light, in which a matt PBR material shows its own colour. */
export function drawEvenly(objects, options = {}) {
  return draw(objects, { lights: [new AmbientLight(0xffffff, Math.PI)], ...options });
}

export async function centreOf(data, loadOptions = {}, drawOptions = {}) {
  return (await draw(await load(data, loadOptions), drawOptions)).centre;
}

/** The pixel at a point of the front camera's view, in units from its middle. */
export function pixelAt(picture, x, y) {
  return picture.at(((x + 2) / 4) * picture.width, ((2 - y) / 4) * picture.height);
}

/** Looks at the origin with MMD's field of view. */
export function cameraAt(x, y, z) {
  const camera = new PerspectiveCamera(30, 1, 1, 100);
  camera.position.set(x, y, z);
  camera.lookAt(0, 0, 0);
  return camera;
}
