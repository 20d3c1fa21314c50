import { type Camera, type Object3D, type PerspectiveCamera, type SkinnedMesh, Vector3 } from 'three';

/** What an outline of size 1 takes of the picture's height at MMD's default field of view. */
const SHARE_OF_HEIGHT = 0.001595;

const eye = /* @__PURE__ */ new Vector3();
const anchor = /* @__PURE__ */ new Vector3();

/** How far an outline of size 1 stands off a mesh, in world units. MMD takes one distance for a whole model. */
export function outlineUnit(object: Object3D, camera: Camera): number {
  const { elements } = camera.projectionMatrix;
  if (elements[15] === 1) {
    // A view offset crops the projection, but not the picture that it is a tile of.
    const { view } = camera as PerspectiveCamera;
    const crop = view?.enabled ? view.fullHeight / view.height : 1;
    return (SHARE_OF_HEIGHT * 2 * crop) / Math.abs(elements[5]);
  }
  const bones = (object as SkinnedMesh).skeleton?.bones;
  anchor.setFromMatrixPosition((bones?.[1] ?? bones?.[0] ?? object).matrixWorld);
  const fov = (camera as PerspectiveCamera).getEffectiveFOV?.() ?? 30;
  return eye.setFromMatrixPosition(camera.matrixWorld).distanceTo(anchor) * 0.000045 * (1 + 0.6 * fov);
}
