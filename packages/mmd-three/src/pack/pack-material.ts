import type { ShaderPack } from '@scope/mmd-core/packs';
import { type Camera, NormalBlending, type Object3D, type Scene, Vector4, type WebGLRenderer } from 'three';
import { alphaModeOf, BLEND_IN_ORDER } from '../materials/blending.ts';
import type { MMDToonMaterialParameters } from '../materials/toon-properties.ts';
import { MMDModel } from '../model/model.ts';
import { toonFragmentShader } from '../webgl/shaders/toon.ts';
import { MMDToonMaterial } from '../webgl/toon-material.ts';
import { type PackLook, packLookOf } from './pack-look.ts';
import { PackProgram } from './pack-program.ts';
import { packSurfaceShader, withEffectsOutput } from './pack-shaders.ts';
import { createPackUniforms, writePackUniforms } from './pack-uniforms.ts';

/** The toon material, shaded by a pack's `PackShade` whenever it is on a character and the pack compiles. */
export class MMDPackMaterial extends MMDToonMaterial implements PackLook {
  pack: ShaderPack | null = null;
  packParams: ReadonlyMap<string, number> = new Map();
  sunIntensity = 1;

  readonly #program = new PackProgram('surface');

  constructor(parameters?: MMDToonMaterialParameters) {
    super(parameters);
    Object.assign(this, { type: 'MMDPackMaterial', fragmentShader: withEffectsOutput(toonFragmentShader) });
    Object.assign(this.uniforms, createPackUniforms(), this.#program.uniforms, {
      packViewport: { value: new Vector4() },
    });
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    _geometry: unknown,
    object: Object3D,
  ): void {
    this.#followPack(renderer, MMDModel.of(object));
    super.onBeforeRender(renderer, scene, camera);
  }

  override copy(source: this): this {
    const { pack = null, packParams = this.packParams, sunIntensity = 1 } = source;
    Object.assign(super.copy(source), { pack, packParams, sunIntensity });
    this.#useDefaultShading();
    return this;
  }

  override dispose(): void {
    this.#useDefaultShading();
    super.dispose();
  }

  /** @internal */
  protected override hasOurShaders(): boolean {
    return true;
  }

  #followPack(renderer: WebGLRenderer, model?: MMDModel): void {
    // A stencil helper may draw a part with a copy of its material, so the look is the part's and not this one's.
    const part = model?.parts[this.userData.mmdPart];
    const look = packLookOf(model, part);
    const contents = this.#program.choose(look?.pack ?? null, renderer);
    if (contents !== this.#program.contents) {
      // This frees the program before, which three.js would otherwise keep for as long as the material lives.
      this.dispose();
      this.#program.use(contents);
      if (contents?.surface) this.#setShader(packSurfaceShader(contents.surface), true);
    }
    if (!contents || !look || !model || !part) return;
    // A pack may return any alpha, also on a part whose images are solid.
    const isSolid = !this.transparent && this.blending === NormalBlending && this.alphaTest === 0;
    if (isSolid) Object.assign(this, BLEND_IN_ORDER);
    writePackUniforms(this.uniforms, contents, look, model, part);
    renderer.getCurrentViewport(this.uniforms.packViewport.value);
  }

  #useDefaultShading(): void {
    if (this.#program.contents && alphaModeOf(this) === 'opaque') this.blending = NormalBlending;
    this.#program.use(null);
    this.#setShader(withEffectsOutput(toonFragmentShader), false);
  }

  #setShader(fragmentShader: string, toneMapped: boolean): void {
    Object.assign(this, { fragmentShader, toneMapped, needsUpdate: true });
  }
}
