import { type Camera, type Object3D, type Scene, UniformsLib, UniformsUtils, type WebGLRenderer } from 'three';
import { liveUniform } from '../materials/uniforms.ts';
import { MMDModel } from '../model/model.ts';
import { MMDOutlineMaterial } from '../webgl/outline-material.ts';
import type { MMDToonMaterial } from '../webgl/toon-material.ts';
import { packLookOf } from './pack-look.ts';
import { PackProgram } from './pack-program.ts';
import { packOutlineShaders, withEffectsOutput } from './pack-shaders.ts';
import { createPackUniforms, writePackUniforms } from './pack-uniforms.ts';

/** What the API's functions read of the part's own material. */
const SURFACE_UNIFORMS = ['mmdColors', 'mmdImages', 'mmdMultiply', 'mmdAdd', 'sphereMap', 'toonMap'];

/** The outline of a part that takes a pack. It runs `PackEdge` if the pack has one, and is MMD's own otherwise. */
export class MMDPackOutlineMaterial extends MMDOutlineMaterial {
  /** The tracer switches it off while it draws: traced pictures have the default outlines. */
  runsPackEdge = true;

  readonly #program = new PackProgram('edge');
  readonly #defaults = { vertexShader: this.vertexShader, fragmentShader: withEffectsOutput(this.fragmentShader) };
  #surface: MMDToonMaterial | undefined;

  constructor() {
    super();
    Object.assign(this, this.#defaults, { type: 'MMDPackOutlineMaterial' });
    Object.assign(this.uniforms, UniformsUtils.clone(UniformsLib.lights), createPackUniforms(), this.#program.uniforms);
    for (const name of SURFACE_UNIFORMS) this.uniforms[name] = liveUniform(() => this.#surface?.uniforms[name].value);
    this.uniforms.packEdgeIsOn = liveUniform(() => this.runsPackEdge);
    this.uniforms.packEdgeSize = liveUniform(() => this.size);
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: unknown,
    object: Object3D,
  ): void {
    const model = MMDModel.of(object);
    const part = model?.parts[this.userData.mmdPart];
    const look = packLookOf(model, part);
    const contents = this.#program.choose(look?.pack ?? null, renderer);
    if (contents !== this.#program.contents) {
      this.dispose();
      this.#program.use(contents);
      if (contents?.surface) this.#setShaders(packOutlineShaders(contents.surface), true);
    }
    super.onBeforeRender(renderer, scene, camera, geometry, object);
    if (!contents || !look || !model || !part) return;
    this.#surface = part.material as MMDToonMaterial;
    writePackUniforms(this.uniforms, contents, look, model, part);
  }

  override copy(source: this): this {
    super.copy(source).#useDefaultOutline();
    return this;
  }

  override dispose(): void {
    this.#useDefaultOutline();
    super.dispose();
  }

  #useDefaultOutline(): void {
    this.#program.use(null);
    this.#setShaders(this.#defaults, false);
  }

  #setShaders(shaders: { vertexShader: string; fragmentShader: string }, runsPack: boolean): void {
    Object.assign(this, shaders, { lights: runsPack, toneMapped: runsPack, needsUpdate: true });
  }
}
