import { type Box3, MathUtils, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { cameraMotion, followCamera, PREFERS_STILLNESS } from './clock.ts';
import { animate, borrowed, invalidate, viewSize } from './loop.ts';
import { camera, FIELD_OF_VIEW } from './scene.ts';

/** The pixels at the view's top and bottom that its buttons cover. */
const COVERED = { top: 36, bottom: 76 };
/** How fast the camera comes to rest, per second. */
const GLIDE_DECAY = 12;
const KEY_TURN = 0.12;
const KEY_ZOOM = 0.9;

const FRONT = new Vector3(0, 0.1, 1);

export const controls = new OrbitControls(camera);
controls.enableDamping = !PREFERS_STILLNESS;
controls.minDistance = 3;
controls.maxDistance = 2000;

/** What the camera keeps in view through a resize, until the user moves it. */
let framed: [Box3, Vector3] | null = null;

/** Fills the view with a box, seen from a direction. */
export function frameBox(box: Box3, direction = FRONT): void {
  framed = [box, direction];
  const { width, height } = viewSize.peek();
  const size = box.getSize(new Vector3());
  const freeHeight = Math.max(height - COVERED.top - COVERED.bottom, height / 2);
  const unitsPerPixel = 1.06 * Math.max(size.x / width, size.y / freeHeight, 1e-3);
  const distance = (unitsPerPixel * height) / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  box.getCenter(controls.target).y -= (unitsPerPixel * (COVERED.bottom - COVERED.top)) / 2;
  camera.position
    .copy(direction)
    .setLength(distance + size.z / 4)
    .add(controls.target);
  camera.fov = FIELD_OF_VIEW;
  camera.updateProjectionMatrix();
  controls.update();
  invalidate();
}

function takeOver(): void {
  framed = null;
  followCamera.value = false;
}

const byHand = (move: () => void) => () => {
  takeOver();
  move();
};

export const ORBIT_KEYS = {
  ArrowLeft: byHand(() => controls.rotateLeft(KEY_TURN)),
  ArrowRight: byHand(() => controls.rotateLeft(-KEY_TURN)),
  ArrowUp: byHand(() => controls.rotateUp(KEY_TURN)),
  ArrowDown: byHand(() => controls.rotateUp(-KEY_TURN)),
  '+': byHand(() => controls.dollyIn(KEY_ZOOM)),
  '=': byHand(() => controls.dollyIn(KEY_ZOOM)),
  '-': byHand(() => controls.dollyOut(KEY_ZOOM)),
};

controls.addEventListener('start', takeOver);
controls.addEventListener('change', invalidate);

animate((seconds) => {
  // By time and not by frame, so that a slow machine does not glide on for many seconds.
  controls.dampingFactor = 1 - Math.exp(-GLIDE_DECAY * (seconds || 1 / 60));
  const played = followCamera.value ? cameraMotion.value?.player : null;
  if (played) controls.target.copy(played.target);
  else if (controls.domElement) controls.update();
});

function reframe(): void {
  if (framed && !followCamera.peek() && !borrowed.peek()) frameBox(...framed);
}

viewSize.subscribe(reframe);
borrowed.subscribe(reframe);
