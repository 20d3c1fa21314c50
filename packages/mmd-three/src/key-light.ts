import { DEFAULT_LIGHT } from '@scope/mmd-core';
import { type Light, type Object3D, Vector3 } from 'three';
import { MMDLight } from './light.ts';

const targetPosition = /* @__PURE__ */ new Vector3();

/** Turns one of three's light colours into MMD's. `MMDLight`, at intensity π, gives MMD's default. */
export const lightScale = (): number => DEFAULT_LIGHT.level / Math.PI;

export function canBeKeyLight(light: Light): boolean {
  return 'isDirectionalLight' in light || 'isSunLight' in light;
}

function rank(light: Light): number {
  const { r, g, b } = light.color;
  return (r + g + b) * light.intensity + (light instanceof MMDLight ? 1e4 : 0);
}

/** MMD has one light: the `MMDLight`, or else the brightest. WebGL's toon shader makes the same choice in GLSL. */
export function chooseKeyLight(candidates: readonly Light[]): Light | undefined {
  let best = candidates.at(0);
  for (const light of candidates) if (best && rank(light) > rank(best)) best = light;
  return best;
}

/** The world direction towards the key light, or where there is none, a direction to shade by. */
export function directionToKeyLight(light: (Light & { target?: Object3D }) | undefined, target: Vector3): Vector3 {
  if (!light) return target.set(1, 2, 1).normalize();
  target.setFromMatrixPosition(light.matrixWorld);
  if (light.target) target.sub(targetPosition.setFromMatrixPosition(light.target.matrixWorld));
  return target.normalize();
}
