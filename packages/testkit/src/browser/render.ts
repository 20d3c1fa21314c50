import {
  type Camera,
  Color,
  type ColorRepresentation,
  type Object3D,
  OrthographicCamera,
  Scene,
  type WebGLRenderer,
} from 'three';
import { Picture } from './picture.ts';
import { drawFrame, sharedRenderer } from './webgl-renderer.ts';

/** Looks along −z from z = 10, at x and y of −2..2. At the default size, a unit is 16 pixels. */
export function frontCamera(): OrthographicCamera {
  const camera = new OrthographicCamera(-2, 2, 2, -2, 0.1, 100);
  camera.position.z = 10;
  return camera;
}

export function sceneOf(objects: Object3D[], background: ColorRepresentation = 0x000000): Scene {
  const scene = new Scene();
  scene.background = new Color(background);
  return objects.length ? scene.add(...objects) : scene;
}

export interface RenderOptions {
  camera?: Camera;
  size?: number;
  shadows?: boolean;
  renderer?: WebGLRenderer;
}

export function render(scene: Scene, options: RenderOptions = {}): Picture {
  const { camera = frontCamera(), size = 64, shadows = false, renderer = sharedRenderer() } = options;
  if (renderer.domElement.width !== size || renderer.domElement.height !== size) renderer.setSize(size, size, false);
  renderer.shadowMap.enabled = shadows;
  drawFrame(renderer, scene, camera);
  return Picture.of(renderer.domElement);
}
