import type { SphereMode } from '@scope/mmd-formats';
import type { Color, Texture } from 'three';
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

  constructor(parameters?: MMDToonMaterialParameters) {
    super(toonVertexShader, toonFragmentShader, true);
    Object.assign(this, defaultToonProperties(), { type: 'MMDToonMaterial' });
    Object.assign(this.uniforms, toonUniforms(this), tintUniforms(this));
    this.setValues(parameters);
  }

  override copy(source: this): this {
    copyToonProperties(this, source);
    setMaterialTint(this, materialTint(source));
    return super.copy(source);
  }
}
