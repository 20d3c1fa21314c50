import { type Camera, Matrix4, type Object3D, Vector3 } from 'three';

/** The cosine of about 105°: just past the profile, where no more than a sliver of an eye is left to see. */
const LEAST_FACING = -0.25;

const inView = /* @__PURE__ */ new Matrix4();
const forward = /* @__PURE__ */ new Vector3();
const toCamera = /* @__PURE__ */ new Vector3();

/** Whether a camera sees the back of the head that a bone moves. Models look along +z. */
export function isSeenFromBehind(head: Object3D, camera: Camera): boolean {
  inView.multiplyMatrices(camera.matrixWorldInverse, head.matrixWorld);
  if ('isOrthographicCamera' in camera) toCamera.set(0, 0, 1);
  else toCamera.setFromMatrixPosition(inView).negate().normalize();
  return forward.set(0, 0, 1).transformDirection(inView).dot(toCamera) < LEAST_FACING;
}
