import { arch, lerp, lookUp, steps } from '../tools/curves.ts';
import { bothSides, chainWeights, join, type Mesh, tube, type Vertex, wrap } from '../tools/mesh.ts';
import { add, around, between } from '../tools/vector.ts';
import { ANKLE, ARM, BACK_OF_HAND, type Finger, fingers, HIP, KNEE, onArm, SPINE } from './figure.ts';

type Skin = Pick<Vertex, 'weights' | 'spherical'>;

export function spineSkin(y: number): Skin {
  return { weights: chainWeights(['下半身', '上半身', '上半身2'], [SPINE.waist, SPINE.chest], y, 0.5) };
}

function armSkin(distance: number): Skin {
  const bones = ['左肩', '左腕', '左ひじ', '左手首'];
  const weights = chainWeights(bones, [-0.05, ARM.elbow, ARM.wrist], distance, distance > 3 ? 0.15 : 0.35);
  return { weights, spherical: distance > 1 };
}

export function legSkin(y: number): Skin {
  const weights = chainWeights(['下半身', '左足', '左ひざ', '左足首'], [-HIP[1], -KNEE[1], -ANKLE[1] - 0.2], -y, 0.5);
  return { weights, spherical: Math.abs(y - KNEE[1]) < 1 };
}

/** A tube round the left arm, between two distances from the shoulder. */
export function armTube(
  from: number,
  to: number,
  radius: (t: number) => number | [number, number],
  rows?: number[],
): Mesh {
  return tube({
    path: (t) => onArm(lerp(from, to, t)),
    radius,
    facing: BACK_OF_HAND,
    sides: 16,
    rows,
    detail: (t) => armSkin(lerp(from, to, t)),
  });
}

/** Height, radius, and how far back the middle lies. */
const LEG = [
  [0.8, 0.3, 0.1],
  [1.7, 0.3, 0.1],
  [2.6, 0.39, 0.1],
  [3.6, 0.48, 0.08],
  [4.4, 0.45, -0.03],
  [4.9, 0.46, -0.08],
  [6, 0.57, -0.05],
  [7.5, 0.67, 0],
  [9, 0.6, 0],
];

/** A tube round the left leg, from one height down to another. */
export function legTube(top: number, bottom: number, count: number, lift: (t: number, angle: number) => number): Mesh {
  return wrap(20, steps(count), (angle, t) => {
    const y = lerp(top, bottom, t);
    const [radius, back] = lookUp(LEG, y);
    return { position: add([HIP[0], 0, back], around(angle, y, radius + lift(t, angle))), ...legSkin(y) };
  });
}

/** Distance from the shoulder, half width and half thickness. The arm runs on into the palm. */
const ARM_SHAPE = [
  [0.5, 0.32, 0.32],
  [1.5, 0.31, 0.31],
  [ARM.elbow, 0.27, 0.27],
  [2.8, 0.29, 0.28],
  [ARM.wrist - 0.1, 0.2, 0.18],
  [ARM.wrist + 0.25, 0.3, 0.17],
  [ARM.knuckles - 0.08, 0.34, 0.13],
  [ARM.knuckles + 0.04, 0.29, 0.08],
  [ARM.knuckles + 0.08, 0, 0],
];

function arm(): Mesh {
  const [from, to] = [0.5, ARM.knuckles + 0.08];
  const size = (t: number) => lookUp(ARM_SHAPE, lerp(from, to, t)) as [number, number];
  return armTube(from, to, size, [...steps(22, 0, 0.8), ...steps(12, 0.8, 1).slice(1)]);
}

function finger({ englishName, bones, root, tip }: Finger): Mesh {
  const girth = englishName === 'thumb' ? 0.125 : 0.092;
  return tube({
    path: (t) => between(root, tip, lerp(-0.1, 1, t)),
    radius: (t) => girth * lerp(1.05, 0.85, t) * arch(2 * t - 1, 5),
    facing: BACK_OF_HAND,
    sides: 8,
    detail: (t) => ({
      weights: chainWeights(['左手首', ...bones], [0.09, 0.39, 0.7], t, 0.12),
      edge: 0.7 * Math.min(1, t * 3),
    }),
  });
}

function neck(): Mesh {
  return wrap(16, steps(6, 14, 12.6), (angle, y) => ({
    position: add([0, 0, 0.05], around(angle, y, 0.36 + 0.15 * (y - 13.3) ** 2)),
    // The chin's shadow is always there, wherever the light is.
    normal: around(angle, -0.7, 0.71),
    weights: chainWeights(['上半身2', '首', '頭'], [SPINE.neck, SPINE.head + 0.1], y, 0.25),
  }));
}

export function body(): Mesh {
  return join(
    neck(),
    bothSides(
      join(
        arm(),
        ...fingers().map(finger),
        legTube(7.8, 3.8, 22, () => 0),
      ),
    ),
  );
}
