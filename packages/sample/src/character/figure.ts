/** The measurements that her meshes, bones and rigid bodies share. Where there are two of a thing, this is the left. */
import type { Vec3 } from '@scope/mmd-formats';
import { arch, lerp, lookUp } from '../tools/curves.ts';
import { add, around } from '../tools/vector.ts';

export const MODEL_NAME = 'Stella';

export const HEAD_CENTRE: Vec3 = [0, 15.3, 0];

/** Heights on the spine. */
export const SPINE = { waist: 10.1, chest: 11.2, neck: 12.9, head: 13.6 } as const;

export const HIP: Vec3 = [0.7, 8.6, 0];
/** A little forward, so that IK knows which way it bends. */
export const KNEE: Vec3 = [0.7, 4.8, -0.15];
export const ANKLE: Vec3 = [0.7, 1, 0.1];
export const TOE: Vec3 = [0.7, 0, -1.2];

/** Distances from the shoulder joint. */
export const ARM = { elbow: 2.15, wrist: 4.15, knuckles: 4.8 } as const;

/** MMD's A-pose. */
export const ARM_DIRECTION: Vec3 = [0.8, -0.6, 0];
export const BACK_OF_HAND: Vec3 = [0.6, 0.8, 0];

export function onArm(distance: number, up = 0, back = 0): Vec3 {
  return add(add([1.12, 12.3, 0.05 + back], ARM_DIRECTION, distance), BACK_OF_HAND, up);
}

export interface Finger {
  englishName: string;
  bones: string[];
  root: Vec3;
  tip: Vec3;
}

const finger = (name: string, englishName: string, back: number, reach: number): Finger => ({
  englishName,
  bones: ['１', '２', '３'].map((digit) => `左${name}${digit}`),
  root: onArm(ARM.knuckles - 0.05, 0, back),
  tip: onArm(ARM.knuckles + reach, -0.05, back * 1.4),
});

export const fingers = (): Finger[] => [
  {
    englishName: 'thumb',
    bones: ['左親指０', '左親指１', '左親指２'],
    root: onArm(ARM.wrist + 0.15, -0.03, -0.14),
    tip: onArm(ARM.wrist + 0.72, -0.2, -0.66),
  },
  finger('人指', 'index', -0.24, 0.56),
  finger('中指', 'middle', -0.08, 0.62),
  finger('薬指', 'ring', 0.08, 0.56),
  finger('小指', 'little', 0.24, 0.43),
];

/** The middle line of a tail of hair. A bone starts at each point but the last. */
export const TAIL: Vec3[] = [
  [1.75, 16.6, 0.7],
  [3.1, 16.6, 1.0],
  [3.75, 15.0, 1.25],
  [3.5, 13.2, 1.5],
  [3.15, 11.6, 1.6],
  [3.9, 10.1, 1.45],
];

export const COWLICK: Vec3[] = [
  [0, 17.8, -0.5],
  [0.05, 18.55, -0.65],
  [0.5, 19.0, -0.8],
  [1.05, 18.9, -0.85],
  [1.15, 18.5, -0.8],
];

export const tailBone = (link: number): string => `左髪${link + 1}`;

export const SKIRT_PANELS = 10;

/** Where each panel's two bones start, as a share of the skirt's length. */
export const SKIRT_JOINTS: number[] = [0.16, 0.58];

export const skirtBone = (panel: number, link: number): string => `スカート${link}_${panel % SKIRT_PANELS}`;

/** The bell of the skirt, from the waist at `drop` 0 to the hem at 1. */
export function onSkirt(angle: number, drop: number, lift = 0): Vec3 {
  const flare = lerp(drop, arch(1 - drop), 0.35);
  return around(angle, lerp(10.2, 6.75, drop), 0.86 + 2.05 * flare + lift, 0.68 + 1.9 * flare + lift);
}

/** Height, half width and half depth. */
const TORSO = [
  [9.8, 0.88, 0.7],
  [10.4, 0.86, 0.68],
  [11.1, 0.98, 0.8],
  [11.7, 1.06, 0.86],
  [12.3, 1.12, 0.72],
  [12.65, 0.95, 0.56],
  [12.85, 0.55, 0.43],
  [12.95, 0.3, 0.3],
];

export function onTorso(angle: number, y: number, lift = 0): Vec3 {
  const [width, depth] = lookUp(TORSO, y);
  return around(angle, y, width + lift, depth + lift);
}
