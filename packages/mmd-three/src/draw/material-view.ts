import {
  type IUniform,
  type Material,
  type MaterialParameters,
  MathUtils,
  type Object3D,
  type ShaderMaterial,
  type WebGLRenderer,
} from 'three';
import { libraryHookOf } from '../materials/material-record.ts';
import { MaterialUniform, type Uniforms } from '../materials/uniforms.ts';
import { unviewed } from './object-view.ts';
import type { Pass } from './pass.ts';

/** Properties in which a draw differs from its material. */
export type MaterialState = MaterialParameters & Record<string, unknown>;

let viewsMade = 0;

/**
 * A view's hooks, which run on its source. Apps keep the `shader` of the last `onBeforeCompile` to animate its uniforms,
 * so where three.js makes a set of uniforms for each material, the view reads through to the source's set.
 */
function hooksOn(source: Material): Partial<Material> {
  let uniforms: object | undefined;
  const uniformsOfSource = ({ properties }: WebGLRenderer): Uniforms | undefined =>
    'uniforms' in source ? undefined : (properties.get(source) as { uniforms?: Uniforms }).uniforms;
  return {
    customProgramCacheKey: () => source.customProgramCacheKey(),
    onBeforeCompile(shader, renderer) {
      shader.uniforms = uniformsOfSource(renderer) ?? shader.uniforms;
      source.onBeforeCompile(shader, renderer);
      uniforms = shader.uniforms = Object.create(shader.uniforms);
    },
    onBeforeRender(renderer, scene, camera, geometry, drawn: Object3D & { pass?: Pass }, group) {
      const latest = uniforms && uniformsOfSource(renderer);
      if (latest) Object.setPrototypeOf(uniforms, latest);
      if ('viewOf' in source) return source.onBeforeRender(renderer, scene, camera, geometry, drawn, group);
      const object = drawn?.pass?.kind === 'surface' ? drawn.pass.source : unviewed(drawn);
      // Our hook needs the scene that is really drawn, and an app's expects its own.
      const ours = libraryHookOf(source);
      ours?.call(source, renderer, scene, camera, geometry, object, group);
      if (source.onBeforeRender !== ours)
        source.onBeforeRender(renderer, unviewed(scene), camera, geometry, object, group);
    },
  };
}

/** three.js writes a scene's lights into a material's uniforms, and a view may be drawn in another scene than its source. */
function uniformView(uniforms: Uniforms, name: string): IUniform {
  let written: IUniform | undefined;
  return {
    get value() {
      return (written ?? uniforms[name]).value;
    },
    set value(value) {
      written = { value };
    },
  };
}

/**
 * A material that reads through to another in all but its own state. What is written to it, by three.js too, goes to
 * that state, and its hooks run on the source. So a draw can differ from a material without changing it.
 */
export class MaterialView {
  readonly source: Material;
  readonly material: Material;

  #base: MaterialState = {};
  #state: MaterialState = {};
  #shaders: unknown[] = [];
  // A source that is disposed frees this one's programs too.
  readonly #free = (): void => this.material.dispatchEvent({ type: 'dispose' });

  constructor(source: Material & { id?: number }) {
    this.source = source;
    this.material = Object.create(source);
    // `WebGPURenderer` tells shaders apart by a material's own keys, and would not see inherited ones.
    for (const key of Object.keys(source)) this.#readThrough(key);

    const own: Record<string, unknown> = {
      viewOf: unviewed(source),
      // Next to the source's id, by which three.js sorts. Not equal to it, or three.js would skip the uniforms.
      id: (source.id as number) + ++viewsMade * 2 ** -30,
      uuid: MathUtils.generateUUID(),
      // Disposing a view must not reach the source or its listeners.
      _listeners: {},
      dispose: this.#free,
      ...hooksOn(source),
    };
    const { uniforms } = source as ShaderMaterial;
    if (uniforms) own.uniforms = this.#uniformsLike(uniforms);
    for (const [key, value] of Object.entries(own)) {
      Object.defineProperty(this.material, key, { value, writable: true, configurable: true, enumerable: false });
    }
    source.addEventListener('dispose', this.#free);
  }

  /** Drops all that was written since, and differs from the source by this state alone. */
  reset(state: MaterialState = this.#base): Material {
    // three.js would keep the programs of a pack's earlier versions.
    const { vertexShader, fragmentShader } = this.source as ShaderMaterial;
    if (vertexShader !== this.#shaders[0] || fragmentShader !== this.#shaders[1]) {
      this.#free();
      this.#shaders = [vertexShader, fragmentShader];
    }
    for (const key in state) if (!Object.hasOwn(this.material, key)) this.#readThrough(key);
    this.#base = state;
    this.#state = { ...state };
    return this.material;
  }

  dispose(): void {
    this.source.removeEventListener('dispose', this.#free);
    this.#free();
  }

  #readThrough(key: string): void {
    Object.defineProperty(this.material, key, {
      enumerable: true,
      configurable: true,
      get: () => Reflect.get(key in this.#state ? this.#state : this.source, key),
      set: (value) => Reflect.set(this.#state, key, value),
    });
  }

  #uniformsLike(uniforms: ShaderMaterial['uniforms']): ShaderMaterial['uniforms'] {
    const own = Object.create(uniforms);
    for (const name in uniforms) {
      own[name] =
        uniforms[name] instanceof MaterialUniform ? uniforms[name].of(this.material) : uniformView(uniforms, name);
    }
    return own;
  }
}
