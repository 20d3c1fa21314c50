import { MMDModel, MMDToonMaterial } from '@scope/mmd-three';
import {
  type Camera,
  type Material,
  type Object3D,
  type Scene,
  Vector3,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { rays } from '../glsl/rays.ts';
import type { TracedScene } from '../scene/traced-scene.ts';
import { type Draw, withDrawHook } from './draw-hook.ts';

const LIGHT_LOOP = '#include <lights_fragment_begin>';
const LIGHT_DECLARATIONS = '#include <lights_pars_begin>';

/** In model units: how far above its skin a character's shadow ray starts, so that the facets cast none. */
const CHARACTER_LIFT = 0.03;

/** Lets three's loop over the lights dim the sun by a ray, in place of the sun's shadow map. */
const AROUND_LIGHT_LOOP = /* glsl */ `
vec3 tracedFace = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition)));
vec3 tracedLift = normal * sign(dot(normal, tracedFace)) * traceLift + tracedFace * (2e-5 * length(vViewPosition));
// At an antialiased edge the pixel's centre can lie behind the next wall, so the ray starts a pixel nearer the eye.
tracedLift += (isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(vViewPosition)) * length(fwidth(vViewPosition));
float tracedLight = 1.0;
if (traceAlways || receiveShadow) {
  tracedLight = sunlightAlong((tracedLift - vViewPosition - viewMatrix[3].xyz) * mat3(viewMatrix), traceSun, 0.0);
}
#define DIM_SUN(light) light.color *= distance(light.direction, mat3(viewMatrix) * traceSun) < 0.001 ? tracedLight : 1.0
#define getDirectionalLightInfo(source, light) getDirectionalLightInfo(source, light); DIM_SUN(light)
#define getSunLightInfo(source, light) getSunLightInfo(source, light); DIM_SUN(light)
${LIGHT_LOOP}`;

/** Gives a lit shader of three's or ours a shadow ray to the sun. Other shaders stay as they are. */
export function addShadowRay(
  shader: Pick<WebGLProgramParametersWithUniforms, 'vertexShader' | 'fragmentShader'>,
): void {
  if (!shader.fragmentShader.includes(LIGHT_LOOP)) return;
  const declarations = `uniform vec3 traceSun;\nuniform float traceLift;\nuniform bool traceAlways;\n${rays()}`;
  shader.vertexShader = `#define MMD_TRACED_SHADOWS\n${shader.vertexShader}`;
  shader.fragmentShader = shader.fragmentShader
    .replace(LIGHT_DECLARATIONS, `${LIGHT_DECLARATIONS}\n${declarations}`)
    .replace(LIGHT_LOOP, AROUND_LIGHT_LOOP);
}

const scale = /* @__PURE__ */ new Vector3();

/** The `rt` mode: an ordinary render in which the sun's shadows come from rays. */
export class TracedShadows {
  readonly #scene: TracedScene;
  readonly #standIns = new Map<Material, { material: Material; release(): void }>();
  readonly #lift = { value: 0 };
  readonly #always = { value: true };

  constructor(scene: TracedScene) {
    this.#scene = scene;
  }

  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const { sun } = this.#scene.lighting;
    const castShadow = sun?.castShadow ?? false;
    const hook =
      (draw: Draw): Draw =>
      (camera, scene, geometry, material, object, group) => {
        const isLit = 'color' in material && !('isMeshBasicMaterial' in material) && 'isMesh' in object;
        draw(camera, scene, geometry, scene && isLit ? this.#standInFor(material, object) : material, object, group);
      };
    if (sun) sun.castShadow = false;
    try {
      withDrawHook(renderer, hook, () => renderer.render(scene, camera));
    } finally {
      if (sun) sun.castShadow = castShadow;
    }
  }

  dispose(): void {
    for (const { release } of this.#standIns.values()) release();
  }

  /** An heir of the material: it has all the same properties, live, and three.js keeps a program of its own for it. */
  #standInFor(original: Material, object: Object3D): Material {
    const model = MMDModel.of(object);
    const isPart = model?.parts.some(({ mesh }) => mesh === object);
    this.#always.value = !isPart;
    this.#lift.value =
      isPart && model?.role === 'character'
        ? CHARACTER_LIFT * scale.setFromMatrixColumn(object.matrixWorld, 1).length()
        : 0;

    const known = this.#standIns.get(original);
    if (known) return known.material;
    if (original instanceof MMDToonMaterial) original.shareNextProgram();
    const own = {
      traceSun: { value: this.#scene.lighting.sunDirection },
      traceLift: this.#lift,
      traceAlways: this.#always,
    };
    const material: Material = Object.assign(Object.create(original), { _listeners: {} });
    material.customProgramCacheKey = () => `${original.customProgramCacheKey()} traced shadows`;
    material.onBeforeCompile = (shader, renderer) => {
      original.onBeforeCompile(shader, renderer);
      addShadowRay(shader);
      shader.uniforms = { ...shader.uniforms, ...this.#scene.uniforms, ...own };
    };
    const release = (): void => {
      original.removeEventListener('dispose', release);
      this.#standIns.delete(original);
      material.dispatchEvent({ type: 'dispose' });
    };
    original.addEventListener('dispose', release);
    this.#standIns.set(original, { material, release });
    return material;
  }
}
