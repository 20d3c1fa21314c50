import { MMDLight, MMDLoader, type MMDModel } from '@scope/mmd-three';
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';

// What an example may take for granted, as in an app that already shows a model.
declare global {
  const renderer: WebGLRenderer;
  const scene: Scene;
  const camera: PerspectiveCamera;
  const model: MMDModel;
  const files: File[];
}

const SIZE = 32;
const requestFrame = requestAnimationFrame;
let ready: Promise<{ renderer: WebGLRenderer; original: MMDModel; files: File[] }> | undefined;

async function prepare(paths: string[]): NonNullable<typeof ready> {
  const files = await Promise.all(paths.map(async (path) => new File([await (await fetch(`/${path}`)).blob()], path)));
  return { renderer: new WebGLRenderer({ stencil: true }), original: await new MMDLoader().parseAsync(files), files };
}

/** Runs one example in a fresh scene, lets any loop that it starts draw, and then draws its scene. */
export async function run(url: string, characterPaths: string[]): Promise<void> {
  ready ??= prepare(characterPaths);
  const { renderer, original, files } = await ready;
  const model = original.clone();
  const scene = new Scene().add(model.root, new MMDLight());
  const camera = new PerspectiveCamera(30, 1, 1, 200);
  camera.position.set(0, 10, 45);
  renderer.setSize(SIZE, SIZE);
  renderer.shadowMap.enabled = false;

  let running = true;
  const loopWhileRunning = (callback: FrameRequestCallback): number =>
    requestFrame((time) => running && callback(time));
  Object.assign(globalThis, { renderer, scene, camera, model, files, requestAnimationFrame: loopWhileRunning });
  try {
    await import(/* @vite-ignore */ url);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestFrame);
    renderer.render(scene, camera);
  } finally {
    running = false;
    renderer.setAnimationLoop(null);
    model.dispose();
  }
}
