// All that differs between the releases of three.js that we support.
import { MMDError } from '@scope/mmd-formats';
import { BasicDepthPacking, type DepthPackingStrategies, type Object3D, REVISION, RGBADepthPacking } from 'three';

const RELEASE = /* @__PURE__ */ Number.parseInt(REVISION, 10);

const isBefore = (release: number): boolean => RELEASE < release;

function checkRelease(feature: string, first: number, cure: string): void {
  if (!isBefore(first)) return;
  const message = `${feature} needs three.js 0.${first} or later, and this is 0.${REVISION}. ${cure}`;
  throw new MMDError('unsupported-three', message);
}

/** r188 is the first that has all the nodes which the WebGPU entry uses. */
export function checkWebGPURelease(): void {
  checkRelease('@scope/mmd-three/webgpu', 188, 'Update three, or use @scope/mmd-three with WebGLRenderer.');
}

/** r184 is the first whose `applyBoneTransform` takes a direction, as a skinned normal needs. */
export function checkTracingRelease(): void {
  checkRelease('Tracing', 184, 'Update three.');
}

/** Shadow maps hold their depth in RGBA before r182. */
export const shadowDepthPacking = (): DepthPackingStrategies => (isBefore(182) ? RGBADepthPacking : BasicDepthPacking);

/** Goes before three's `shadowmap_pars_fragment`, which then needs it to unpack that depth. */
export const shadowUnpacking = (): string => (isBefore(182) ? '#include <packing>' : '');

/** Conditions for `#if`. Older releases have the second name of each. */
export const LOGARITHMIC_DEPTH = 'defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)';
export const REVERSED_DEPTH = 'defined(USE_REVERSED_DEPTH_BUFFER) || defined(USE_REVERSEDEPTHBUF)';

/** Goes before shader code that counts sun lights, which came in r186. */
export const sunLightDefines = (): string =>
  isBefore(186) ? '#define NUM_SUN_LIGHTS 0\n#define NUM_SUN_LIGHT_SHADOWS 0' : '';

/** From r186 on, three.js asks an object's own `intersectsFrustum` whether to draw it, if it is culled at all. */
export function decidesOwnCulling(object: Object3D): boolean {
  return object.frustumCulled && !isBefore(186);
}
