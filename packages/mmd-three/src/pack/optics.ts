import { MMDError } from '@scope/mmd-formats';
import type { Material, Mesh, MeshPhysicalMaterial } from 'three';
import type { MMDPart } from '../model/part.ts';

/** How a surface treats rays, which neither an MMD file nor a pack says. */
export interface Optics {
  /** 0 is matt and 1 a mirror. @default 0 */
  reflectivity: number;
  /** Blurs the reflection, within a cone of half this many radians. @default 0 */
  roughness: number;
  /** Above 1, the surface is glass. @default 1, or the `ior` of a material that is mostly `transmission` */
  ior: number;
  /** `false` lets the sun through, as a sky dome must. @default true */
  blocksSun: boolean;
}

/** What `setOptics` applies to. */
export type OpticsTarget = MMDPart | Mesh | Material;

const RANGES = { reflectivity: [0, 1], roughness: [0, 1], ior: [1, 10] } as const;

const chosen = /* @__PURE__ */ new WeakMap<OpticsTarget, Partial<Optics>>();

/** Makes a part, a mesh or a material a mirror or glass. Values add to those set before; `null` clears them all. */
export function setOptics(target: OpticsTarget | readonly OpticsTarget[], optics: Partial<Optics> | null): void {
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value = optics?.[name as keyof typeof RANGES] ?? least;
    if (value >= least && value <= most) continue;
    throw new MMDError('invalid-option', `${name} is a number from ${least} to ${most}, not ${value}.`);
  }
  for (const each of [target].flat()) chosen.set(each, optics ? { ...chosen.get(each), ...optics } : {});
}

/** What holds for one surface. The part's choice beats the mesh's, and that the material's. */
export function opticsOf(material: Material, mesh: Mesh, part?: MMDPart): Optics {
  const pick = <Name extends keyof Optics>(name: Name): Optics[Name] | undefined =>
    (part && chosen.get(part)?.[name]) ?? chosen.get(mesh)?.[name] ?? chosen.get(material)?.[name];
  const { transmission = 0, ior = 1 } = material as Partial<MeshPhysicalMaterial>;
  return {
    reflectivity: pick('reflectivity') ?? 0,
    roughness: pick('roughness') ?? 0,
    ior: pick('ior') ?? (transmission > 0.5 ? ior : 1),
    blocksSun: pick('blocksSun') ?? true,
  };
}
