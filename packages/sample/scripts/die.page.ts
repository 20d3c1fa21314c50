import { Color, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { createDie, DIE_PASSES } from '../src/die.ts';

const SIZE = 480;

/** Each pass of the die alone, then the die, as a PNG in base 64. */
export function drawPicture(): string {
  const die = createDie();
  const sun = new DirectionalLight(0xffffff, 2.2);
  sun.position.set(-1, 4, 2.5);
  const scene = new Scene().add(die.root, sun, new HemisphereLight(0xffffff, 0x8c84a8, 1.3));
  scene.background = new Color(0x2c2f45);
  const camera = new PerspectiveCamera(25, 1, 1, 20);
  camera.position.set(4.6, 4.2, 6.2);
  camera.lookAt(0, -0.1, 0);
  const renderer = new WebGLRenderer({ stencil: true, antialias: true });
  renderer.setSize(SIZE, SIZE);

  const steps = [...DIE_PASSES, null];
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE * steps.length, height: SIZE });
  for (const [column, step] of steps.entries()) {
    die.showPass(step);
    renderer.render(scene, camera);
    canvas.getContext('2d')?.drawImage(renderer.domElement, column * SIZE, 0);
  }
  return canvas.toDataURL().split(',')[1];
}
