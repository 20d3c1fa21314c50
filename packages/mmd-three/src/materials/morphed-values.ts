import type { Color, Material } from 'three';
import { assignValues, type MaterialValues } from './material-values.ts';

/** For each material, what its morphed properties held before. */
const unmorphed = /* @__PURE__ */ new WeakMap<Material, MaterialValues>();

export function copyUnmorphed(clone: Material, source: Material): void {
  unmorphed.set(clone, { ...unmorphed.get(source) });
}

/**
 * Writes morphed values into a material. A property that no morph changes is left alone, and one that comes back to
 * rest gets what it had before, so the choices of a builder or an app outlive the morphs.
 * @param member Writes into this member of the material instead.
 */
export function writeMorphed(material: Material, rest: MaterialValues, morphed: MaterialValues, member = ''): void {
  const before = unmorphed.get(material) ?? {};
  unmorphed.set(material, before);
  const target: Partial<MaterialValues> = member ? Reflect.get(material, member) : material;
  for (const [name, value] of Object.entries(morphed)) {
    const [current, key] = [target[name], member + name];
    if (current === undefined) continue;
    const isAtRest = typeof value === 'number' ? value === rest[name] : (value as Color).equals(rest[name] as Color);
    if (!isAtRest) before[key] ??= typeof current === 'number' ? current : current.clone();
    if (key in before) assignValues(target, { [name]: isAtRest ? before[key] : value });
    if (isAtRest) delete before[key];
  }
}
