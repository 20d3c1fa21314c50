import { readMotion } from '@scope/mmd-formats';
import { createPhysics } from '@scope/mmd-physics';
import { MMDLight, MMDLoader, MMDPlayer } from '@scope/mmd-three';
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { sampleCharacter, sampleDance } from '../src/index.ts';

const [WIDTH, HEIGHT] = [1280, 560];

/** Drawn this much larger, then scaled down, for smooth lines. */
const OVERSAMPLING = 2;

/** Seconds into the dance, and where she stands in the picture. */
const FIGURES = [
  { seconds: 5.7, x: 162, turn: 0.3 },
  { seconds: 13.9, x: 1112, turn: -0.1 },
];

const FACES: { morphs: string[]; x: number; y: number; radius: number; color: string; turn: number }[] = [
  { morphs: [], x: 647, y: 280, radius: 185, color: '#282d6e', turn: 0.12 },
  { morphs: ['喜び'], x: 428, y: 102, radius: 80, color: '#ffe08f', turn: 0.25 },
  { morphs: ['困る', '∧', '照れ'], x: 866, y: 102, radius: 80, color: '#9cc2fa', turn: -0.25 },
  { morphs: ['びっくり', 'お', 'にこり'], x: 428, y: 458, radius: 80, color: '#8fe2d2', turn: 0.25 },
  { morphs: ['じと目', 'にやり'], x: 866, y: 458, radius: 80, color: '#bba6f2', turn: -0.25 },
];

/** The picture as a PNG, in base 64. */
export async function drawPicture(): Promise<string> {
  const model = await new MMDLoader().parseAsync(sampleCharacter().map(({ path, bytes }) => ({ path, data: bytes })));
  const scene = new Scene().add(model.root, new MMDLight());
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH * OVERSAMPLING,
    height: HEIGHT * OVERSAMPLING,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(OVERSAMPLING, OVERSAMPLING);

  /** Draws a square of `size` pixels round x and y, which shows `span` units round the height `level`. */
  function shoot(x: number, y: number, size: number, level: number, span: number, turn: number): void {
    const distance = 45;
    const camera = new PerspectiveCamera((2 * Math.atan(span / 2 / distance) * 180) / Math.PI, 1, 10, 100);
    camera.position.set(-Math.sin(turn) * distance, level, Math.cos(turn) * distance);
    camera.lookAt(0, level, 0);
    renderer.setSize(size * OVERSAMPLING, size * OVERSAMPLING, false);
    renderer.render(scene, camera);
    context.drawImage(renderer.domElement, x - size / 2, y - size / 2, size, size);
  }

  context.fillStyle = '#e8effd';
  context.roundRect(0, 0, WIDTH, HEIGHT, 24);
  context.fill();

  context.strokeStyle = '#ffffff';
  context.lineWidth = 10;
  for (const { morphs, x, y, radius, color, turn } of FACES) {
    context.save();
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.stroke();
    context.clip();
    context.fillStyle = color;
    context.fill();
    for (const name of morphs) model.morphs.set(name, 1);
    shoot(x, y, 2 * radius, morphs.length ? 15.4 : 15.1, morphs.length ? 6.2 : 8.8, turn);
    for (const name of morphs) model.morphs.set(name, 0);
    context.restore();
  }

  for (const name of model.morphs.names) model.morphs.release(name);
  const player = new MMDPlayer(model);
  player.setPhysics(await createPhysics());
  player.play(readMotion(sampleDance()));
  let frame = 0;
  for (const { seconds, x, turn } of FIGURES) {
    for (; frame < seconds * 30; frame++) player.update(1 / 30);
    context.fillStyle = '#ccd7f3';
    context.beginPath();
    context.ellipse(x, 534, 85, 13, 0, 0, 2 * Math.PI);
    context.fill();
    shoot(x, HEIGHT / 2, HEIGHT, 9.5, 21, turn);
  }
  return canvas.toDataURL().split(',')[1];
}
