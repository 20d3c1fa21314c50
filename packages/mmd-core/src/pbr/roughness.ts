import type { Vec3 } from '@scope/mmd-formats';

/** How bright a linear colour looks. */
export function intensity([r, g, b]: Readonly<Vec3>): number {
  return 0.2125 * r + 0.7154 * g + 0.0721 * b;
}

/** The roughness whose highlight is like that of a linear Phong specular colour and exponent. */
export function phongRoughness(specular: Readonly<Vec3>, shininess: number): number {
  return Math.sqrt(2 / (Math.max(shininess, 0) * intensity(specular) + 2));
}
