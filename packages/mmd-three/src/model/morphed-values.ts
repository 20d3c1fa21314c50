import type { Color, Material } from 'three';
import { assignValues, type MaterialValues } from '../materials/material-values.ts';

const same = (a: number | Color, b: number | Color): boolean =>
  typeof a === 'number' ? a === b : a.equals(b as Color);

/**
 * Writes morphed values into a material. A property that no morph changes is left alone, and one that comes back to
 * rest gets what it had before, so the choices of a builder or an app outlive the morphs.
 */
export class MorphedValues {
  readonly #before: MaterialValues = {};

  clone(): MorphedValues {
    const clone = new MorphedValues();
    Object.assign(clone.#before, this.#before);
    return clone;
  }

  /** Returns whether the opacity changed. */
  write(material: Material, rest: MaterialValues, morphed: MaterialValues): boolean {
    const { opacity } = material;
    const properties = material as unknown as Partial<MaterialValues>;
    for (const [name, value] of Object.entries(morphed)) {
      const current = properties[name];
      if (current === undefined) continue;
      if (!same(value, rest[name])) {
        this.#before[name] ??= typeof current === 'number' ? current : current.clone();
        assignValues(material, { [name]: value });
      } else if (name in this.#before) {
        assignValues(material, { [name]: this.#before[name] });
        delete this.#before[name];
      }
    }
    return material.opacity !== opacity;
  }
}
