import { MMDModel } from '@scope/mmd-three';
import { type MaterialView, objectView, partsOf, unviewed } from '@scope/mmd-three/tracing';
import {
  type Camera,
  Material,
  type Mesh,
  type Object3D,
  type Scene,
  Vector3,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { rays } from '../glsl/rays.ts';
import type { TracedScene } from '../scene/traced-scene.ts';
import { MaterialViews } from './material-views.ts';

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
  shader.fragmentShader = `#define MMD_TRACED_SHADOWS\n${shader.fragmentShader}`
    .replace(LIGHT_DECLARATIONS, `${LIGHT_DECLARATIONS}\n${declarations}`)
    .replace(LIGHT_LOOP, AROUND_LIGHT_LOOP);
}

const scale = /* @__PURE__ */ new Vector3();

const isLit = (material: Material): boolean => 'color' in material && !('isMeshBasicMaterial' in material);

/**
 * The `rt` mode: an ordinary render in which the sun's shadows come from rays. It draws a view of the app's scene, in
 * which the sun has no shadow map and each lit material has a shadow ray.
 */
export class TracedShadows {
  readonly #scene: TracedScene;
  readonly #objects = new WeakMap<Object3D, Object3D>();
  readonly #materials = new MaterialViews((view) => this.#addRay(view));
  readonly #unlit = new MaterialViews();
  readonly #lift = { value: 0 };
  readonly #always = { value: true };

  constructor(scene: TracedScene) {
    this.#scene = scene;
  }

  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    renderer.render(this.#viewOf(scene), camera);
  }

  dispose(): void {
    this.#materials.dispose();
    this.#unlit.dispose();
  }

  #viewOf(object: Object3D): Object3D {
    const view = this.#objects.get(object) ?? objectView(object, this.#differencesOf(object));
    this.#objects.set(object, view);
    return view;
  }

  #differencesOf(object: Object3D): object {
    const own = this;
    const drawnWith = (material: Material): Material => {
      if (material && (object as Mesh).isMesh && isLit(material)) return own.#materials.of(material);
      // A view tells a material's hook of the app's own scene and object.
      return material?.isMaterial && material.onBeforeRender !== Material.prototype.onBeforeRender
        ? own.#unlit.of(material)
        : material;
    };
    return {
      // The tracer has updated the scene itself.
      matrixWorldAutoUpdate: false,
      get children() {
        return object.children.map((child) => own.#viewOf(child));
      },
      get castShadow() {
        return object.castShadow && object !== own.#scene.lighting.sun;
      },
      get material() {
        const { material } = object as Mesh;
        return Array.isArray(material) ? material.map(drawnWith) : drawnWith(material);
      },
      onBeforeRender(...draw: Parameters<Object3D['onBeforeRender']>) {
        object.onBeforeRender(...(draw.map(unviewed) as typeof draw));
        own.#aimRays(object);
      },
    };
  }

  #aimRays(object: Object3D): void {
    const { pass } = object as { pass?: { source: Object3D } };
    const isPart = partsOf(pass?.source ?? object).length > 0;
    const isCharacter = isPart && MMDModel.of(object)?.role === 'character';
    this.#always.value = !isPart;
    this.#lift.value = isCharacter ? CHARACTER_LIFT * scale.setFromMatrixColumn(object.matrixWorld, 1).length() : 0;
  }

  #addRay({ material, source }: MaterialView): void {
    const own = {
      traceSun: { value: this.#scene.lighting.sunDirection },
      traceLift: this.#lift,
      traceAlways: this.#always,
    };
    material.customProgramCacheKey = () => `${source.customProgramCacheKey()} traced shadows`;
    material.onBeforeCompile = (shader, renderer) => {
      source.onBeforeCompile(shader, renderer);
      addShadowRay(shader);
      shader.uniforms = Object.assign(Object.create(shader.uniforms), this.#scene.uniforms, own);
    };
  }
}
