import type { SphereMode } from '@scope/mmd-formats';
import {
  type Color,
  type ColorRepresentation,
  type MaterialParameters,
  Matrix3,
  NormalBlending,
  SRGBColorSpace,
  type Texture,
} from 'three';
import { CLEAR_ALPHA } from '../materials/blending.ts';
import {
  copyToonProperties,
  defaultToonProperties,
  type ImageFactors,
  type ToonProperties,
} from '../materials/toon-properties.ts';
import { materialTint, setMaterialTint } from '../tint/material-tint.ts';
import { MMDShaderMaterial } from './mmd-shader-material.ts';
import { toonFragmentShader, toonVertexShader } from './shaders/toon.ts';
import { liveUniform, tintUniforms, type Uniforms, writeStored } from './uniforms.ts';

export interface MMDToonMaterialParameters
  extends MaterialParameters,
    Partial<Pick<ToonProperties, 'shininess' | 'map' | 'sphereMap' | 'sphereMode' | 'toonMap'>> {
  color?: ColorRepresentation;
  ambient?: ColorRepresentation;
  specular?: ColorRepresentation;
  wireframe?: boolean;
  fog?: boolean;
}

const SPHERE_MODES: SphereMode[] = ['off', 'multiply', 'add', 'subTexture'];

/** What MMD makes of a specular power of 0. */
const LEAST_POWER = 0.1;

const IDENTITY = /* @__PURE__ */ new Matrix3();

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

function encodingOf(texture: Texture | null): number {
  return texture ? (texture.colorSpace === SRGBColorSpace ? 2 : 1) : 0;
}

function toonUniforms(material: MMDToonMaterial): Uniforms {
  const [diffuse, ambient, specular, cutoff, factors] = [4, 3, 4, 2, 24].map((size) => new Float32Array(size));
  const images = new Int32Array(4);
  return {
    map: liveUniform(() => material.map),
    sphereMap: liveUniform(() => material.sphereMap),
    toonMap: liveUniform(() => material.toonMap),
    mmdDiffuse: liveUniform(() => writeStored(diffuse, material.color, material.opacity)),
    mmdAmbient: liveUniform(() => writeStored(ambient, material.ambient)),
    mmdSpecular: liveUniform(() =>
      writeStored(specular, material.specular, material.shininess > 0 ? material.shininess : LEAST_POWER),
    ),
    mmdUvTransform: liveUniform(() => {
      if (material.map?.matrixAutoUpdate) material.map.updateMatrix();
      return material.map?.matrix ?? IDENTITY;
    }),
    mmdImages: liveUniform(() => {
      images[3] = SPHERE_MODES.indexOf(material.sphereMode);
      images[0] = encodingOf(material.map);
      images[1] = images[3] > 0 ? encodingOf(material.sphereMap) : 0;
      images[2] = encodingOf(material.toonMap);
      return images;
    }),
    mmdFactors: liveUniform(() => {
      writeFactors(factors, 0, material.mapFactors);
      writeFactors(factors, 8, material.sphereFactors);
      writeFactors(factors, 16, material.toonFactors);
      return factors;
    }),
    // The alpha below which a fragment is dropped, and the least alpha that one is written with.
    mmdCutoff: liveUniform(() => {
      const isOpaque = !material.transparent && material.blending === NormalBlending && !material.alphaToCoverage;
      cutoff[0] = Math.max(material.alphaTest, isOpaque ? 0 : CLEAR_ALPHA);
      cutoff[1] = isOpaque ? 1 : 0;
      return cutoff;
    }),
  };
}

function writeFactors(target: Float32Array, offset: number, { multiply, add }: ImageFactors): void {
  multiply.toArray(target, offset);
  add.toArray(target, offset + 4);
}
