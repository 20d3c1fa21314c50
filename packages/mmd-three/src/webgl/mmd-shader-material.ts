import {
  type Camera,
  ColorManagement,
  LinearSRGBColorSpace,
  Material,
  type Object3D,
  type Scene,
  ShaderMaterial,
  SRGBColorSpace,
  UniformsLib,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { recordOf } from '../materials/material-record.ts';
import { MaterialUniform } from '../materials/uniforms.ts';
import { KEY_LIGHT_INDEX, noteRender } from './key-light-uniform.ts';

/** What our shader materials have in common: they are at home in any scene, and their clones share textures. */
export class MMDShaderMaterial extends ShaderMaterial {
  protected constructor(vertexShader: string, fragmentShader: string, lights: boolean) {
    super({ vertexShader, fragmentShader, lights, fog: true, clipping: true, toneMapped: false });
    // three.js sets each of these before it reads it, so their first values need no cloning.
    for (const [name, { value }] of Object.entries({ ...UniformsLib.fog, ...(lights && UniformsLib.lights) })) {
      this.uniforms[name] = { value };
    }
    this.uniforms.mmdKeyIndex = new MaterialUniform<ShaderMaterial>(this, KEY_LIGHT_INDEX);
    Object.assign(this.defaultAttributeValues, { mmdVertex: [0, 0, 0] });
    recordOf(this).beforeRender = this.onBeforeRender;
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    _geometry?: unknown,
    _object?: Object3D,
  ): void {
    if (this.lights) noteRender(renderer, scene, camera);
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms, _renderer: WebGLRenderer): void {
    const isPlain =
      shader.outputColorSpace === SRGBColorSpace && ColorManagement.workingColorSpace === LinearSRGBColorSpace;
    if (isPlain) shader.fragmentShader = `#define MMD_SRGB_OUTPUT\n${shader.fragmentShader}`;
  }

  /** @internal Whether its hooks are still those of one of our classes. */
  protected hasHooksOf({ prototype }: { prototype: MMDShaderMaterial }): boolean {
    return (
      this.onBeforeRender === prototype.onBeforeRender &&
      this.onBeforeCompile === prototype.onBeforeCompile &&
      this.customProgramCacheKey === prototype.customProgramCacheKey
    );
  }

  /** Our uniforms follow the material's properties; only an app's are copied. `ShaderMaterial` would clone each texture. */
  override copy(source: this): this {
    Material.prototype.copy.call(this, source);
    for (const [name, { value }] of Object.entries(source.uniforms)) this.uniforms[name] ??= { value };
    const { vertexShader, fragmentShader, wireframe, fog } = source;
    return Object.assign(this, { vertexShader, fragmentShader, wireframe, fog, defines: { ...source.defines } });
  }
}
