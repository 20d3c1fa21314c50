import { Color, type Light, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { BACKGROUND, CAMERA } from './contender.ts';

export interface Stage {
  renderer: WebGLRenderer;
  scene: Scene;
  camera: PerspectiveCamera;
  draw(): void;
}

/** The scene for whichever version of three.js the page is built with. */
export function createStage(canvas: HTMLCanvasElement, light: Light): Stage {
  const renderer = new WebGLRenderer({ canvas });
  const scene = new Scene().add(light);
  scene.background = new Color(BACKGROUND);
  const camera = new PerspectiveCamera(CAMERA.fov, 1, 1, 1000);
  camera.position.set(0, CAMERA.height, CAMERA.distance);
  return { renderer, scene, camera, draw: () => renderer.render(scene, camera) };
}
