import type { SphereMode } from '@scope/mmd-formats';
import {
  type Camera,
  type Color,
  type Object3D,
  type Scene,
  SRGBColorSpace,
  type Texture,
  type WebGLRenderer,
} from 'three';
import {
  copyToonProperties,
  defaultToonProperties,
  type ImageFactors,
  type MMDToonMaterialParameters,
  type ToonProperties,
} from '../materials/toon-properties.ts';
import { toonUniforms } from '../materials/toon-uniforms.ts';
import { tintUniforms } from '../materials/uniforms.ts';
import { materialTint, setMaterialTint } from '../tint/material-tint.ts';
import { MMDShaderMaterial } from './mmd-shader-material.ts';
import { toonFragmentShader, toonVertexShader } from './shaders/toon.ts';
import { hideVariant } from './shared-program.ts';

const isSRGB = (texture: Texture | null): boolean => texture?.colorSpace === SRGBColorSpace;

/** MMD's shading, on any mesh. It reads the scene's own lights and shadow maps. */
export class MMDToonMaterial extends MMDShaderMaterial implements ToonProperties {
  readonly isMMDToonMaterial = true;

  declare color: Color;
  declare ambient: Color;
  declare specular: Color;
  declare shininess: number;
  declare map: Texture | null;
  declare sphereMap: Texture | null;
  declare sphereMode: SphereMode;
  declare toonMap: Texture | null;
  declare mapFactors: ImageFactors;
  declare sphereFactors: ImageFactors;
  declare toonFactors: ImageFactors;

  /** The version for which a renderer last looked up a program. */
  #lookedUp = -1;
  #reveal: (() => void) | null = null;

  constructor(parameters?: MMDToonMaterialParameters) {
    super(toonVertexShader, toonFragmentShader, true);
    Object.assign(this, defaultToonProperties(), { type: 'MMDToonMaterial' });
    Object.assign(this.uniforms, toonUniforms(this), tintUniforms(this));
    this.defines.MMD_STORED_IMAGES = true;
    this.setValues(parameters);
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    _geometry?: unknown,
    _object?: Object3D,
  ): void {
    super.onBeforeRender(renderer, scene, camera);
    this.#allowSRGBImages();
    if (this.#lookedUp !== this.version) this.shareNextProgram();
  }

  /** @internal Call it only when a renderer is about to look up a program for this material. */
  shareNextProgram(): void {
    if (this.#reveal || !this.#isStock()) return;
    this.#reveal = hideVariant(this);
    // In case an error, or an app's hook on the renderer, keeps the draw from happening.
    queueMicrotask(() => this.#showVariant());
  }

  /** @internal */
  protected hasOurShaders(): boolean {
    return this.vertexShader === toonVertexShader && this.fragmentShader === toonFragmentShader;
  }

  /** three.js calls this last when it looks up a program, which it does on the first draw of each version. */
  override customProgramCacheKey(): string {
    this.#showVariant();
    this.#lookedUp = this.version;
    return super.customProgramCacheKey();
  }

  override copy(source: this): this {
    copyToonProperties(this, source);
    setMaterialTint(this, materialTint(source));
    return super.copy(source);
  }

  #showVariant(): void {
    this.#reveal?.();
    this.#reveal = null;
  }

  /** Builders give stored values, so the code for textures that the GPU decodes is left out until an app sets one. */
  #allowSRGBImages(): void {
    if (!this.defines.MMD_STORED_IMAGES || !(isSRGB(this.map) || isSRGB(this.sphereMap) || isSRGB(this.toonMap)))
      return;
    this.defines.MMD_STORED_IMAGES = false;
    this.needsUpdate = true;
  }

  /** An app's own shader code may depend on three's variants. */
  #isStock(): boolean {
    const { onBeforeCompile, customProgramCacheKey } = MMDToonMaterial.prototype;
    const hooksAreOurs =
      this.onBeforeCompile === onBeforeCompile && this.customProgramCacheKey === customProgramCacheKey;
    return hooksAreOurs && this.hasOurShaders() && this.forceSinglePass;
  }
}
