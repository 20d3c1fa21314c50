import { MMDError } from '@scope/mmd-formats';
import { Color, type ColorRepresentation, SRGBColorSpace } from 'three';

/** A colour's sRGB-encoded numbers, as a paint program shows them. */
export function storedRgb(representation: ColorRepresentation): [number, number, number] {
  // three.js only warns of a colour that it cannot read, and leaves the old value.
  const color = new Color(Number.NaN, Number.NaN, Number.NaN);
  if (representation !== null && !Number.isNaN(representation)) color.set(representation);
  const { r, g, b } = color.getRGB(color, SRGBColorSpace);
  if (Number.isFinite(r + g + b)) return [r, g, b];
  throw new MMDError('invalid-tint', `"${representation}" is no colour. Use 0xRRGGBB, a CSS colour or a THREE.Color.`);
}
