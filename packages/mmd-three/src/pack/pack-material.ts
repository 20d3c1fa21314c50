import type { AlphaMode } from '@scope/mmd-core';
import type { PackCode } from '@scope/mmd-core/packs';
import {
  type Camera,
  NormalBlending,
  type Scene,
  Vector4,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { alphaModeOf, BLEND_IN_ORDER } from '../materials/blending.ts';
import type { MMDToonMaterialParameters } from '../materials/toon-properties.ts';
import type { MMDPart } from '../model/part.ts';
import type { PackChoice } from '../model/part-state.ts';
import { toonFragmentShader } from '../webgl/shaders/toon.ts';
import { MMDToonMaterial } from '../webgl/toon-material.ts';
import { packSurfaceShader, withEffectsOutput } from './pack-shaders.ts';
import { PartProgram } from './part-program.ts';

/** The toon material, shaded by a pack's `PackShade` whenever it is on a character and the pack compiles. */
export class MMDPackMaterial extends MMDToonMaterial {
  readonly isMMDPackMaterial = true;
  /** What its builder had chosen, until a part has taken that over. */
  firstChoice: PackChoice | null = null;

  readonly #program = new PartProgram(this, 'surface', (code) => this.#setShader(code));
  #blendsForPack = false;
  #alphaMode: AlphaMode | undefined;

  constructor(parameters?: MMDToonMaterialParameters) {
    super(parameters);
    Object.assign(this, { type: 'MMDPackMaterial', fragmentShader: withEffectsOutput(toonFragmentShader) });
    this.uniforms.packViewport = { value: new Vector4() };
  }

  followPart(part: MMDPart): void {
    part.state.pack = this.firstChoice ?? part.state.pack ?? { pack: null, params: new Map(), sunIntensity: 1 };
    this.firstChoice = null;
    this.#program.follow(part);
    const alphaMode = alphaModeOf(this);
    if (alphaMode !== this.#alphaMode) this.#blendIfSolid();
    this.#alphaMode = alphaMode;
  }

  override onBeforeRender(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.#program.prepare(renderer);
    renderer.getCurrentViewport(this.uniforms.packViewport.value);
    super.onBeforeRender(renderer, scene, camera);
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void {
    this.#program.compiled.note(renderer);
    super.onBeforeCompile(shader, renderer);
  }

  override copy(source: this): this {
    super.copy(source).#blendsForPack = #blendsForPack in source && source.#blendsForPack;
    this.#program.resetAfterCopy(#program in source ? source.#program : undefined);
    return this;
  }

  override dispose(): void {
    this.#program.use(null);
    super.dispose();
  }

  /** @internal */
  protected override hasStockHooks(): boolean {
    return this.hasHooksOf(MMDPackMaterial) && this.forceSinglePass;
  }

  /** A pack may return any alpha, also on a part whose images are solid. */
  #blendIfSolid(): void {
    if (!this.#program.runsPack || this.transparent || this.blending !== NormalBlending || this.alphaTest > 0) return;
    Object.assign(this, BLEND_IN_ORDER);
    this.#blendsForPack = true;
  }

  #setShader(code: PackCode | null): void {
    this.fragmentShader = code ? packSurfaceShader(code) : withEffectsOutput(toonFragmentShader);
    if (code) this.#blendIfSolid();
    else if (this.#blendsForPack && alphaModeOf(this) === 'opaque') {
      this.blending = NormalBlending;
      this.#blendsForPack = false;
    }
  }
}
