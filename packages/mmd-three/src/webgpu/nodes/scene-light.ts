import { DEFAULT_LIGHT } from '@scope/mmd-core';
import { cameraViewMatrix, dot, float, lightingContext, uniform, vec3, vec4 } from 'three/tsl';
import { Color, type DirectionalLight, type Light, LightingModel, Vector3 } from 'three/webgpu';
import { MMDLight } from '../../light.ts';
import { type Float, type MeshBuilder, onDraw, type Vec3 } from './bindings.ts';

/** Turns one of three's light colours into MMD's. `MMDLight`, at intensity π, gives MMD's default. */
const lightScale = (): number => DEFAULT_LIGHT.level / Math.PI;

const targetPosition = /* @__PURE__ */ new Vector3();

/** MMD has one light: the scene's `MMDLight`, or else its brightest sun or directional light. */
export interface KeyLight {
  /** Towards the light, in view space. */
  direction: Vec3;
  color: Vec3;
  /** 1 if it casts shadows, else 0. */
  casts: Float;
  /** 1 if it is this light, else 0. */
  is(light: Light): Float;
}

function rank(light: Light): number {
  const { r, g, b } = light.color;
  return (r + g + b) * light.intensity + (light instanceof MMDLight ? 1e4 : 0);
}

/** A shader is built for one set of lights. Which of them is the key is decided as it draws. */
export function keyLight(builder: MeshBuilder): KeyLight {
  const candidates: Light[] = (builder.lightsNode?.getLights() ?? []).filter(
    (light) => 'isDirectionalLight' in light || 'isSunLight' in light,
  );
  const shadows = builder.renderer.shadowMap.enabled;
  const direction = uniform(new Vector3(1, 2, 1).normalize());
  const color = uniform(new Color(0));
  const casts = uniform(0);
  const index = uniform(0);
  if (candidates.length > 0) {
    onDraw(() => {
      let best = 0;
      for (let i = 1; i < candidates.length; i++) if (rank(candidates[i]) > rank(candidates[best])) best = i;
      const key = candidates[best] as Light & Partial<DirectionalLight>;
      direction.value.setFromMatrixPosition(key.matrixWorld);
      if (key.target) direction.value.sub(targetPosition.setFromMatrixPosition(key.target.matrixWorld));
      color.value.copy(key.color).multiplyScalar(key.intensity * lightScale());
      casts.value = shadows && key.castShadow ? 1 : 0;
      index.value = best;
    });
  }
  return {
    direction: cameraViewMatrix.mul(vec4(direction, 0)).xyz.normalize(),
    color: color as unknown as Vec3,
    casts,
    is: (light) => (candidates.includes(light) ? float(index.equal(candidates.indexOf(light))) : float(0)),
  };
}

export interface SceneLight {
  /** How much of the key light its shadow leaves. */
  keyVisible: Float;
  /** All the other lights, on MMD's scale. */
  fill: Vec3;
}

/** Sums every light but the key, and notes how much of the key arrives. */
class Gatherer extends LightingModel {
  readonly keyVisible: Float = float(1).toVar();

  readonly #key: KeyLight;
  readonly #normal: Vec3;

  constructor(key: KeyLight, normal: Vec3) {
    super();
    this.#key = key;
    this.#normal = normal;
  }

  override direct(incident: Parameters<LightingModel['direct']>[0]): void {
    const { light, baseColorNode } = incident.lightNode as unknown as { light: Light; baseColorNode: Vec3 | null };
    const color = vec3(incident.lightColor as Vec3).toVar();
    const isKey = this.#key.is(light);
    const facing = dot(this.#normal, incident.lightDirection as Vec3)
      .mul(3)
      .saturate();
    (incident.reflectedLight.directDiffuse as Vec3).addAssign(color.mul(facing).mul(isKey.oneMinus()));
    if (!baseColorNode) return;
    const level = (rgb: Vec3): Float => dot(rgb, vec3(1)).max(1e-6);
    this.keyVisible.subAssign(isKey.mul(level(color).div(level(baseColorNode)).oneMinus()));
  }

  override indirect(builder: MeshBuilder): void {
    const { irradiance, reflectedLight } = builder.context as {
      irradiance: Vec3;
      reflectedLight: { indirectDiffuse: Vec3 };
    };
    reflectedLight.indirectDiffuse.addAssign(irradiance);
  }
}

/** Runs the scene's own light and shadow nodes, for a fragment with this normal in view space. */
export function gatherLight(builder: MeshBuilder, key: KeyLight, normal: Vec3): SceneLight {
  if (!builder.lightsNode?.hasLights) return { keyVisible: float(1), fill: vec3(0) };
  const gatherer = new Gatherer(key, normal);
  const others = lightingContext(builder.lightsNode, gatherer) as unknown as Vec3;
  return { keyVisible: gatherer.keyVisible, fill: others.mul(lightScale()).toVar() };
}
