import type { MaterialData, Vec3 } from '@scope/mmd-formats';
import type { DecodedImage } from '../image/image.ts';
import { saturate, srgbToLinear } from '../srgb.ts';
import { litColor, type MMDPbrValues, mmdToPbr } from './mmd-to-pbr.ts';

/** An added sphere map is a painted highlight, and this roughness gives a real one. */
const GLOSSY = 0.4;

/** The mean stored colour inside the inscribed circle, which is all of a sphere map that shows. */
export function meanSphereColor({ width, height, data }: DecodedImage): Vec3 {
  const sum: Vec3 = [0, 0, 0];
  let count = 0;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (((column + 0.5) / width - 0.5) ** 2 + ((row + 0.5) / height - 0.5) ** 2 > 0.25) continue;
      for (let channel = 0; channel < 3; channel++) sum[channel] += data[(row * width + column) * 4 + channel];
      count++;
    }
  }
  return sum.map((total) => total / count / 255) as Vec3;
}

/** A material's PBR values for an engine that has no sphere maps, with the map's mean colour folded in. */
export function foldSphere(material: MaterialData, sphere: Readonly<Vec3>, hasTexture: boolean): MMDPbrValues {
  const pbr = mmdToPbr(material);
  const recolored = (combine: (color: number, sphere: number) => number) =>
    litColor(material).map((color, channel) => srgbToLinear(saturate(combine(color, sphere[channel])))) as Vec3;
  if (material.sphereMode === 'multiply') return { ...pbr, color: recolored((a, b) => a * b) };
  if (material.sphereMode !== 'add') return pbr;
  const color = hasTexture ? pbr.color : recolored((a, b) => a + b);
  return { ...pbr, color, roughness: Math.min(pbr.roughness, GLOSSY), specularIntensity: 1 };
}
