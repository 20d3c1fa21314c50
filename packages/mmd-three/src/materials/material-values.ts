import type { MaterialDescription, OutlineDescription } from '@scope/mmd-core';
import type { Vec3 } from '@scope/mmd-formats';
import { Color, type Material, SRGBColorSpace, type Vector4 } from 'three';
import { isToonMaterial } from './toon-properties.ts';

/** Material properties by name. Builders set them once, and material morphs set them again. */
export type MaterialValues = Record<string, number | Color | Vector4>;

const storedColor = (rgb: Vec3): Color => new Color().setRGB(...rgb, SRGBColorSpace);

/** What a description means for a material, whether or not it has each property. */
export function surfaceValues(material: Material, description: MaterialDescription): MaterialValues {
  const { opacity, pbr } = description;
  const phong = { opacity, specular: storedColor(description.specular), shininess: description.specularPower };
  if (isToonMaterial(material)) {
    return { ...phong, color: storedColor(description.diffuse), ambient: storedColor(description.ambient) };
  }
  return { ...phong, ...pbr, color: new Color(...pbr.color), specularColor: new Color(...pbr.specularColor) };
}

export function outlineValues({ color, opacity, size }: OutlineDescription): MaterialValues {
  return { color: storedColor(color), opacity, size };
}

/** Sets those of the properties that the material has. */
export function assignValues(material: object, values: MaterialValues): void {
  const properties = material as Partial<MaterialValues>;
  for (const [name, value] of Object.entries(values)) {
    const current = properties[name];
    if (typeof current === 'number') properties[name] = value;
    else (current as Color | undefined)?.copy(value as Color);
  }
}
