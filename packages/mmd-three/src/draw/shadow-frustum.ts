import type { Frustum, Object3D, Scene } from 'three';

/** A sun's shadow has a frustum for each cascade. */
interface Shadow {
  getViewportCount(): number;
  getFrustum(view: number): Frustum;
}

/** Each renderer and each light keeps its frustums for life, so they need finding only once. */
const belongsToLight = /* @__PURE__ */ new WeakMap<object, boolean>();

/** The top of an object's tree. */
export function sceneOf(object: Object3D): Object3D & Partial<Pick<Scene, 'overrideMaterial'>> {
  return object.parent ? sceneOf(object.parent) : object;
}

function isOfLightIn(scene: Object3D, frustum: object): boolean {
  let found = false;
  scene.traverse((object) => {
    const { shadow } = 'isLight' in object ? (object as { shadow?: Shadow }) : {};
    for (let view = 0; shadow && view < shadow.getViewportCount(); view++)
      found ||= shadow.getFrustum(view) === frustum;
  });
  return found;
}

/** `WebGPURenderer` draws shadows under an override material. */
export function isInShadowPass({ overrideMaterial }: Partial<Pick<Scene, 'overrideMaterial'>>): boolean {
  return !!overrideMaterial && 'isShadowPassMaterial' in overrideMaterial;
}

/** Whether a renderer is culling an object for a shadow map, and not for a camera. */
export function isShadowFrustum(frustum: object, object: Object3D): boolean {
  const scene = sceneOf(object);
  // `WebGPURenderer` culls with one frustum for everything.
  if (isInShadowPass(scene)) return true;
  if (!belongsToLight.has(frustum)) belongsToLight.set(frustum, isOfLightIn(scene, frustum));
  return belongsToLight.get(frustum) as boolean;
}
