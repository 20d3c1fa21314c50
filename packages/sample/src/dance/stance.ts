/** A way to write poses down as directions and degrees, and its translation into bones. */
import type { PoseData, Vec3, Vec4 } from '@scope/mmd-formats';
import { quat, vec3 } from 'gl-matrix';
import { ARM_DIRECTION, BACK_OF_HAND, fingers } from '../character/figure.ts';
import { rightOf } from '../tools/mesh.ts';
import { cross, dot, flipX, scale, unit } from '../tools/vector.ts';

/** How far each finger curls, from the thumb to the little finger. */
const CURLS = {
  open: [0, 0, 0, 0, 0],
  soft: [0.1, 0.1, 0.15, 0.2, 0.2],
  fist: [1, 1, 1, 1, 1],
  point: [1, 0, 1, 1, 1],
  peace: [1, 0, 0, 1, 1],
} as const;

/** Directions from the chest, for either arm: x is outwards, y up and −z forwards. */
export interface Arm {
  upper: Vec3;
  fore: Vec3;
  hand?: Vec3;
  palm: Vec3;
  fingers: keyof typeof CURLS;
}

/** Degrees of bowing forwards, and of turning and tilting to her left. */
export type Angles = [bow: number, turn: number, tilt: number];

/** An offset from the foot's place at rest, and the degrees by which its heel lifts and its leg turns to her left. */
export type Foot = [x: number, y: number, z: number, heel: number, turn?: number];

/** Pairs are left, then right. */
export interface Stance {
  arms: [Arm, Arm];
  feet: [Foot, Foot];
  /** Where her weight is: to her left, and down. */
  centre: [x: number, dip: number];
  hips: Angles;
  chest: Angles;
  head: Angles;
  face: Record<string, number>;
  /** Degrees that the whole of her has turned. */
  spin?: number;
  /** The height of the jump that leads to this stance. */
  hop?: number;
}

/** The same stance, the other way round. */
export function mirrored({ arms, feet, centre, hips, chest, head, ...rest }: Stance): Stance {
  const angles = ([bow, turn, tilt]: Angles): Angles => [bow, -turn, -tilt];
  const foot = ([x, y, z, heel, turn = 0]: Foot): Foot => [-x, y, z, heel, -turn];
  return {
    ...rest,
    arms: [arms[1], arms[0]],
    feet: [foot(feet[1]), foot(feet[0])],
    centre: [-centre[0], centre[1]],
    hips: angles(hips),
    chest: angles(chest),
    head: angles(head),
  };
}

const blank = (): Vec4 => [0, 0, 0, 1];
const about = (axis: Vec3, radians: number) => quat.setAxisAngle(blank(), axis, radians) as Vec4;
const arc = (from: Vec3, to: Vec3) => quat.rotationTo(blank(), unit(from), unit(to)) as Vec4;
const product = (...turns: Vec4[]) => turns.reduce((a, b) => quat.multiply(blank(), a, b) as Vec4);
const relative = (parent: Vec4, child: Vec4) => product(quat.invert(blank(), parent) as Vec4, child);
const euler = (angles: Angles, share = 1) => quat.fromEuler(blank(), ...scale(angles, -share)) as Vec4;

type BonePose = PoseData['bones'][number];

const posed = (name: string, rotation: Vec4, translation: Vec3 = [0, 0, 0]): BonePose => ({
  name,
  translation,
  rotation,
});

function leftArm({ upper, fore, hand = fore, palm, fingers: shape }: Arm): BonePose[] {
  const shrug = about([0, 0, 1], 0.25 * Math.max(0, unit(upper)[1] + 0.3));
  const shoulder = arc(ARM_DIRECTION, upper);
  const elbow = product(arc(upper, fore), shoulder);
  const wrist = product(arc(fore, hand), elbow);

  // The elbow and the wrist share the twist that turns the palm.
  const axis = unit(hand);
  const untwisted = vec3.transformQuat([0, 0, 0], scale(BACK_OF_HAND, -1), wrist) as Vec3;
  const twist = about(ARM_DIRECTION, Math.atan2(dot(cross(untwisted, palm), axis), dot(untwisted, palm)) / 2);
  const knuckles = fingers().flatMap(({ bones }, finger) =>
    bones.map((name, joint) => {
      const curl = CURLS[shape][finger];
      if (finger === 0) return posed(name, about(unit([-0.8, 0.2, -0.5]), curl * 0.65));
      const spread = shape === 'peace' && joint === 0 ? [0, 0.22, -0.25, 0, 0][finger] : 0;
      return posed(name, product(about(BACK_OF_HAND, spread), about([0, 0, -1], curl * 1.3)));
    }),
  );
  return [
    posed('左肩', shrug),
    posed('左腕', relative(shrug, shoulder)),
    posed('左ひじ', relative(shoulder, product(elbow, twist))),
    posed('左手首', relative(product(elbow, twist), product(wrist, twist, twist))),
    ...knuckles,
  ];
}

function onTheRight({ name, translation, rotation: [x, y, z, w] }: BonePose): BonePose {
  return posed(rightOf(name), [x, -y, -z, w], flipX(translation));
}

/** Every stance gives the same bones, in the same order. */
export function bonesOf({ arms, feet, centre, hips, chest, head, spin = 0 }: Stance): BonePose[] {
  // A lifted heel raises the ankle, so that the toe stays on the floor.
  const leg = (side: string, [x, y, z, heel, turn = 0]: Foot) => [
    posed(`${side}足`, euler([0, turn, 0])),
    posed(`${side}足ＩＫ`, euler([heel, turn, 0]), [x, y + 1.05 * Math.sin((heel * Math.PI) / 180), z]),
  ];
  return [
    posed('全ての親', euler([0, spin, 0])),
    posed('センター', blank(), [centre[0], 0, 0]),
    posed('グルーブ', blank(), [0, -centre[1], 0]),
    posed('下半身', euler(hips)),
    posed('上半身', euler(chest, 0.5)),
    posed('上半身2', euler(chest, 0.5)),
    posed('首', euler(head, 0.4)),
    posed('頭', euler(head, 0.6)),
    ...leg('左', feet[0]),
    ...leg('右', feet[1]),
    ...leftArm(arms[0]),
    ...leftArm(arms[1]).map(onTheRight),
  ];
}
