import type { BoneData, JointData, ModelData, RigidBodyData, Vec3 } from '@scope/mmd-formats';
import { indexOfName } from '../tools/assemble.ts';
import { TURN } from '../tools/curves.ts';
import { rightOf } from '../tools/mesh.ts';
import { add, between, flipX, length, scale, subtract, unit } from '../tools/vector.ts';
import {
  ANKLE,
  ARM,
  COWLICK,
  HEAD_CENTRE,
  HIP,
  KNEE,
  onArm,
  onSkirt,
  SKIRT_JOINTS,
  SKIRT_PANELS,
  skirtBone,
  TAIL,
  tailBone,
} from './figure.ts';

const GROUP = { upperBody: 0, legs: 1, hair: 2, skirt: 3 };

/** Hair meets the upper body and the skirt meets the legs. Nothing else collides. */
const MASKS = [1 << GROUP.hair, 1 << GROUP.skirt, 1 << GROUP.upperBody, 1 << GROUP.legs];

/** A body that runs from one point to another: a capsule, or with `thickness` a slab. */
interface Segment {
  bone: string;
  from: Vec3;
  to: Vec3;
  radius: number;
  group: number;
  thickness?: number;
  /** Set if it swings from its parent bone's body. */
  swing?: { mass: number; min: Vec3; max: Vec3; spring: number };
}

const within = (angle: number): { min: Vec3; max: Vec3 } => ({ min: [-angle, -0.1, -angle], max: [angle, 0.1, angle] });

function leftSide(): Segment[] {
  const { upperBody, legs, hair } = GROUP;
  return [
    { bone: '左腕', from: onArm(0.2), to: onArm(ARM.elbow), radius: 0.45, group: upperBody },
    { bone: '左足', from: HIP, to: KNEE, radius: 0.72, group: legs },
    { bone: '左ひざ', from: KNEE, to: ANKLE, radius: 0.5, group: legs },
    { bone: tailBone(0), from: TAIL[0], to: TAIL[1], radius: 0.3, group: hair },
    ...TAIL.slice(1, -1).map((from, i) => ({
      bone: tailBone(i + 1),
      from,
      to: TAIL[i + 2],
      radius: 0.55,
      group: hair,
      swing: { mass: 0.6 ** i, ...within(i ? 0.5 : 0.8), spring: 300 * 0.5 ** i },
    })),
  ];
}

function skirt(): Segment[] {
  return SKIRT_JOINTS.flatMap((drop, link) =>
    Array.from({ length: SKIRT_PANELS }, (_, panel): Segment => {
      const angle = (panel / SKIRT_PANELS) * TURN;
      return {
        bone: skirtBone(panel, link),
        from: onSkirt(angle, drop),
        to: onSkirt(angle, SKIRT_JOINTS[link + 1] ?? 1.1),
        radius: link ? 0.8 : 0.55,
        thickness: 0.15,
        group: GROUP.skirt,
        // A panel lifts freely, but barely falls inwards: the petticoat holds it out.
        swing: { mass: link ? 0.3 : 0.5, min: [link ? -0.5 : -1.3, -0.05, -0.15], max: [0.04, 0.05, 0.15], spring: 40 },
      };
    }),
  );
}

function segments(): Segment[] {
  const left = leftSide();
  const { upperBody, legs, skirt: skirtGroup } = GROUP;
  return [
    { bone: '頭', from: add(HEAD_CENTRE, [0, 0.4, 0]), to: HEAD_CENTRE, radius: 2.1, group: upperBody },
    { bone: '上半身2', from: [0, 12, 0], to: [0, 10.4, 0], radius: 1.05, group: upperBody },
    { bone: '下半身', from: [0, 9.4, 0], to: [0, 8.6, 0], radius: 0.85, group: legs },
    {
      bone: 'アホ毛',
      from: COWLICK[0],
      to: COWLICK[2],
      radius: 0.2,
      group: skirtGroup,
      swing: { mass: 0.1, ...within(0.25), spring: 40 },
    },
    ...left,
    ...left.map((segment) => ({
      ...segment,
      bone: rightOf(segment.bone),
      from: flipX(segment.from),
      to: flipX(segment.to),
    })),
    ...skirt(),
  ];
}

/** Euler angles that lay the y axis along the segment. */
function rotationOf({ from, to }: Segment): Vec3 {
  const [x, y, z] = unit(subtract(from, to));
  return [Math.acos(y), Math.atan2(x, z), 0];
}

export function physics(bones: BoneData[]): Pick<ModelData, 'rigidBodies' | 'joints'> {
  const list = segments();
  const rigidBodies = list.map((segment): RigidBodyData => {
    const { from, to, radius, thickness, group, swing } = segment;
    const bone = indexOfName(bones, segment.bone);
    const span = length(subtract(to, from));
    return {
      name: bones[bone].name,
      englishName: bones[bone].englishName,
      bone,
      group,
      mask: MASKS[group],
      shape: thickness ? 'box' : 'capsule',
      size: thickness ? [radius, span / 2, thickness] : [radius, span, 0],
      position: between(from, to, 0.5),
      rotation: rotationOf(segment),
      mass: swing?.mass ?? 1,
      linearDamping: 0.9,
      angularDamping: 0.99,
      restitution: 0,
      friction: 0,
      mode: swing ? 'simulated' : 'followBone',
    };
  });
  const joints = list.flatMap(({ from, swing }, index): JointData[] => {
    if (!swing) return [];
    const { name, englishName, bone, rotation } = rigidBodies[index];
    return [
      {
        name,
        englishName,
        kind: 'spring6Dof',
        bodyA: indexOfName(rigidBodies, bones[bones[bone].parent].name),
        bodyB: index,
        position: from,
        rotation,
        linearMin: [0, 0, 0],
        linearMax: [0, 0, 0],
        angularMin: swing.min,
        angularMax: swing.max,
        linearSpring: [0, 0, 0],
        angularSpring: scale([1, 1, 1], swing.spring),
      },
    ];
  });
  return { rigidBodies, joints };
}
