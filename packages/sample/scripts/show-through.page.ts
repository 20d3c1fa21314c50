import { MMDLight, MMDLoader, showThrough } from '@scope/mmd-three';
import { Color, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { SAMPLE_PARTS, sampleCharacter } from '../src/index.ts';

const SIZE = 640;
const VIEWS = [
  { opacity: 0, turn: 0 },
  { opacity: 0.7, turn: 0 },
  { opacity: 0.7, turn: 0.7 },
];

/** The sample's face as it is, then with her eyes and brows through her fringe, as a PNG in base 64. */
export async function drawPicture(): Promise<string> {
  const model = await new MMDLoader().parseAsync(sampleCharacter().map(({ path, bytes }) => ({ path, data: bytes })));
  const eyes = showThrough(model, { parts: SAMPLE_PARTS.eyes, through: SAMPLE_PARTS.fringe });
  const scene = Object.assign(new Scene().add(model.root, new MMDLight()), { background: new Color(0xe8effd) });
  const camera = new PerspectiveCamera(8, 1, 20, 70);
  const renderer = new WebGLRenderer({ stencil: true, antialias: true });
  renderer.setSize(SIZE, SIZE);

  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE * VIEWS.length, height: SIZE });
  for (const [column, { opacity, turn }] of VIEWS.entries()) {
    eyes.opacity = opacity;
    camera.position.set(45 * Math.sin(turn), 17, 45 * Math.cos(turn));
    camera.lookAt(0, 15.4, 0);
    renderer.render(scene, camera);
    canvas.getContext('2d')?.drawImage(renderer.domElement, column * SIZE, 0);
  }
  return canvas.toDataURL().split(',')[1];
}
