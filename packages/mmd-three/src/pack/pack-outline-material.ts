import {
  type Camera,
  type Object3D,
  type Scene,
  UniformsLib,
  UniformsUtils,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import type { ToonMaterial } from '../materials/toon-properties.ts';
import { TOON_UNIFORMS } from '../materials/toon-uniforms.ts';
import { MaterialUniform } from '../materials/uniforms.ts';
import type { MMDPart } from '../model/part.ts';
import { MMDOutlineMaterial } from '../webgl/outline-material.ts';
import { packOutlineShaders, withEffectsOutput } from './pack-shaders.ts';
import { PartProgram } from './part-program.ts';

/** The outline of a part that takes a pack. It runs `PackEdge` if the pack has one, and is MMD's own otherwise. */
export class MMDPackOutlineMaterial extends MMDOutlineMaterial {
  /** The tracer draws a view with this off: traced pictures have the default outlines. */
  runsPackEdge = true;

  readonly #defaults = { vertexShader: this.vertexShader, fragmentShader: withEffectsOutput(this.fragmentShader) };
  readonly #program = new PartProgram(this, 'edge', (code) => {
    Object.assign(this, code ? packOutlineShaders(code) : this.#defaults, { lights: code !== null });
  });

  constructor() {
    super();
    Object.assign(this, this.#defaults, { type: 'MMDPackOutlineMaterial' });
    Object.assign(this.uniforms, UniformsUtils.clone(UniformsLib.lights));
    // The API's functions read the part's own material.
    for (const [name, { read }] of Object.entries(TOON_UNIFORMS)) {
      const readSurface = (): unknown => this.#program.runsPack && read(this.#program.part?.material as ToonMaterial);
      this.uniforms[name] = new MaterialUniform(this, { read: readSurface });
    }
    this.uniforms.packEdgeIsOn = new MaterialUniform<this>(this, { read: ({ runsPackEdge }) => runsPackEdge });
  }

  followPart(part: MMDPart): void {
    this.#program.follow(part);
  }

  /** @internal `PackEdge` reads each part's own material. */
  override drawsOthers(): boolean {
    return this.hasHooksOf(MMDPackOutlineMaterial) && this.vertexShader === this.#defaults.vertexShader;
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: unknown,
    object: Object3D,
  ): void {
    this.#program.prepare(renderer);
    super.onBeforeRender(renderer, scene, camera, geometry, object);
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void {
    this.#program.compiled.note(renderer);
    super.onBeforeCompile(shader, renderer);
  }

  override copy(source: this): this {
    super.copy(source).#program.resetAfterCopy(#program in source ? source.#program : undefined);
    return this;
  }

  override dispose(): void {
    this.#program.use(null);
    super.dispose();
  }
}
