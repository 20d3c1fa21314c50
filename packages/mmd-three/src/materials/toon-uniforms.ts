import { ACCESSORY_SHADING } from '@scope/mmd-core';
import type { SphereMode } from '@scope/mmd-formats';
import { Matrix3, NormalBlending, SRGBColorSpace, type Texture } from 'three';
import { CLEAR_ALPHA } from './blending.ts';
import type { ImageFactors, ToonMaterial } from './toon-properties.ts';
import { type UniformReaders, writeStored } from './uniforms.ts';

export const SPHERE_MODES: SphereMode[] = ['off', 'multiply', 'add', 'subTexture'];

/** MMD takes a specular power of 0 as 0.1. */
export const specularPower = (power: number): number => (power > 0 ? power : 0.1);

const IDENTITY = /* @__PURE__ */ new Matrix3();

function encodingOf(texture: Texture | null): number {
  return texture ? (texture.colorSpace === SRGBColorSpace ? 2 : 1) : 0;
}

// A value is uploaded as soon as it is read, so all materials share these.
const colors = /* @__PURE__ */ new Float32Array(16);
const factors = /* @__PURE__ */ new Float32Array(16);
const images = /* @__PURE__ */ new Int32Array(4);

function readColors(material: ToonMaterial): Float32Array {
  const isOpaque = !material.transparent && material.blending === NormalBlending && !material.alphaToCoverage;
  writeStored(colors, 0, material.color, material.opacity);
  writeStored(colors, 4, material.specular, specularPower(material.shininess));
  writeStored(colors, 8, material.ambient, 0);
  colors[12] = Math.max(material.alphaTest, isOpaque ? 0 : CLEAR_ALPHA);
  colors[13] = isOpaque ? 1 : 0;
  colors[14] = material.shading === 'accessory' ? 1 : 0;
  for (let i = 4; i < 7 && colors[14] > 0; i++) colors[i] *= ACCESSORY_SHADING.specular;
  return colors;
}

function readImages({ map, sphereMap, sphereMode, toonMap }: ToonMaterial): Int32Array {
  images[3] = SPHERE_MODES.indexOf(sphereMode);
  images[0] = encodingOf(map);
  images[1] = images[3] > 0 ? encodingOf(sphereMap) : 0;
  images[2] = encodingOf(toonMap);
  return images;
}

function readFactors(
  { mapFactors, sphereFactors, toonFactors }: ToonMaterial,
  operation: keyof ImageFactors,
): Float32Array {
  mapFactors[operation].toArray(factors, 0);
  sphereFactors[operation].toArray(factors, 4);
  toonFactors[operation].toArray(factors, 8);
  return factors;
}

function readUvTransform({ map }: ToonMaterial): Matrix3 {
  if (map?.matrixAutoUpdate) map.updateMatrix();
  return map?.matrix ?? IDENTITY;
}

/**
 * A toon material as the shaders of both renderers read it. Vectors travel as the columns of a matrix, which takes
 * one call at most: three.js skips a matrix that has not changed, but never an array.
 *
 * - `mmdColors`: diffuse and opacity; specular and its power; ambient; and the cutoff, which is the alpha below which
 *   a fragment is dropped and the least alpha that one is written with, and then 1 for an accessory.
 * - `mmdMultiply`, `mmdAdd`: the factors of the texture, sphere and toon.
 * - `mmdImages`: how to read those three: 0 for none, 1 as stored, 2 decoded by the GPU. Its `w` is the sphere mode:
 *   1 multiply, 2 add, 3 sub-texture.
 */
export const TOON_UNIFORMS: UniformReaders<ToonMaterial> = {
  map: { read: ({ map }) => map },
  sphereMap: { read: ({ sphereMap }) => sphereMap },
  toonMap: { read: ({ toonMap }) => toonMap },
  mmdColors: { read: readColors },
  mmdImages: { read: readImages },
  mmdUvTransform: { read: readUvTransform },
  mmdMultiply: { read: (material) => readFactors(material, 'multiply') },
  mmdAdd: { read: (material) => readFactors(material, 'add') },
};
