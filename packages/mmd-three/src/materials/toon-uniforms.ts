import type { SphereMode } from '@scope/mmd-formats';
import { Matrix3, NormalBlending, SRGBColorSpace, type Texture } from 'three';
import { CLEAR_ALPHA } from './blending.ts';
import type { ImageFactors, ToonMaterial } from './toon-properties.ts';
import { liveUniform, type Uniforms, writeStored } from './uniforms.ts';

export const SPHERE_MODES: SphereMode[] = ['off', 'multiply', 'add', 'subTexture'];

/** MMD takes a specular power of 0 as 0.1. */
export const specularPower = ({ shininess }: ToonMaterial): number => (shininess > 0 ? shininess : 0.1);

const IDENTITY = /* @__PURE__ */ new Matrix3();

function encodingOf(texture: Texture | null): number {
  return texture ? (texture.colorSpace === SRGBColorSpace ? 2 : 1) : 0;
}

/**
 * A toon material as the shaders of both renderers read it. `mmdImages` says how to read the texture, sphere and toon:
 * 0 for none, 1 as stored, 2 decoded by the GPU. Its `w` is the sphere mode: 1 multiply, 2 add, 3 sub-texture.
 */
export function toonUniforms(material: ToonMaterial): Uniforms {
  const [diffuse, ambient, specular, cutoff, factors] = [4, 3, 4, 2, 24].map((size) => new Float32Array(size));
  const images = new Int32Array(4);
  return {
    map: liveUniform(() => material.map),
    sphereMap: liveUniform(() => material.sphereMap),
    toonMap: liveUniform(() => material.toonMap),
    mmdDiffuse: liveUniform(() => writeStored(diffuse, material.color, material.opacity)),
    mmdAmbient: liveUniform(() => writeStored(ambient, material.ambient)),
    mmdSpecular: liveUniform(() => writeStored(specular, material.specular, specularPower(material))),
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
