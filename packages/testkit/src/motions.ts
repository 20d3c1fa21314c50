import type {
  BoneData,
  BoneTrack,
  JointData,
  MorphTrack,
  MotionData,
  RigidBodyData,
  SwitchTrack,
  Vec3,
  Vec4,
} from '@scope/mmd-formats';
import { bone } from './records.ts';

export const LINEAR_CURVE: Vec4 = [20, 20, 107, 107];

export interface BoneKey {
  frame: number;
  translation?: Vec3;
  rotation?: Vec4;
  /** For all four channels. */
  curve?: Vec4;
  physics?: boolean;
}

/** The quaternion of a turn about x, y or z, in radians. */
export function turn(axis: 'x' | 'y' | 'z', angle: number): Vec4 {
  const rotation: Vec4 = [0, 0, 0, Math.cos(angle / 2)];
  rotation['xyz'.indexOf(axis)] = Math.sin(angle / 2);
  return rotation;
}

export function boneTrack(name: string, ...keys: BoneKey[]): BoneTrack {
  return {
    name,
    frames: Uint32Array.from(keys, ({ frame }) => frame),
    translations: Float32Array.from(keys.flatMap(({ translation = [0, 0, 0] }) => translation)),
    rotations: Float32Array.from(keys.flatMap(({ rotation = [0, 0, 0, 1] }) => rotation)),
    curves: Uint8Array.from(keys.flatMap(({ curve = LINEAR_CURVE }) => [curve, curve, curve, curve].flat())),
    physics: Uint8Array.from(keys, ({ physics = true }) => +physics),
  };
}

/** Keys are given as `{ frame: weight }`. */
export function morphTrack(name: string, keys: Record<number, number>): MorphTrack {
  return { name, frames: Uint32Array.from(Object.keys(keys), Number), weights: Float32Array.from(Object.values(keys)) };
}

export function switchTrack(keys: Record<number, boolean>): SwitchTrack {
  return { frames: Uint32Array.from(Object.keys(keys), Number), enabled: Uint8Array.from(Object.values(keys), Number) };
}

export function motionOf(fields: Partial<MotionData> = {}): MotionData {
  return {
    modelName: '',
    bones: [],
    morphs: [],
    ik: [],
    visibility: null,
    camera: null,
    light: null,
    selfShadow: null,
    diagnostics: [],
    ...fields,
  };
}

/** A straight leg, 10 long: `hip`, `knee`, `ankle`, and `goal` with the IK, at the origin. */
export function legBones(): BoneData[] {
  const links = [
    { bone: 1, limits: { min: [-Math.PI, 0, 0] as Vec3, max: [-Math.PI / 360, 0, 0] as Vec3 } },
    { bone: 0, limits: null },
  ];
  return [
    bone('hip', [0, 10, 0]),
    bone('knee', [0, 5, 0], { parent: 0 }),
    bone('ankle', [0, 0, 0], { parent: 1 }),
    bone('goal', [0, 0, 0], { ik: { effector: 2, loopCount: 40, unitAngle: 2, links } }),
  ];
}

/** A simulated, damped ball that touches nothing. */
export function rigidBody(boneIndex: number, position: Vec3, fields: Partial<RigidBodyData> = {}): RigidBodyData {
  return {
    name: '',
    englishName: '',
    bone: boneIndex,
    group: 0,
    mask: 0,
    shape: 'sphere',
    size: [0.5, 0, 0],
    position,
    rotation: [0, 0, 0],
    mass: 1,
    linearDamping: 0.9,
    angularDamping: 0.9,
    restitution: 0,
    friction: 0.5,
    mode: 'simulated',
    ...fields,
  };
}

/** A spring joint with every axis locked. */
export function joint(bodyA: number, bodyB: number, position: Vec3, fields: Partial<JointData> = {}): JointData {
  return {
    name: '',
    englishName: '',
    kind: 'spring6Dof',
    bodyA,
    bodyB,
    position,
    rotation: [0, 0, 0],
    linearMin: [0, 0, 0],
    linearMax: [0, 0, 0],
    angularMin: [0, 0, 0],
    angularMax: [0, 0, 0],
    linearSpring: [0, 0, 0],
    angularSpring: [0, 0, 0],
    ...fields,
  };
}

/** A `head` at (0, 10, 0), with four bones of `hair` that stick out along x and swing freely. */
export function hairRig(): { bones: BoneData[]; rigidBodies: RigidBodyData[]; joints: JointData[] } {
  const strands = [0, 1, 2, 3];
  const free: Partial<JointData> = { angularMin: [-1, -1, -2], angularMax: [1, 1, 2] };
  return {
    bones: [bone('head', [0, 10, 0]), ...strands.map((i) => bone(`hair${i}`, [1 + i, 10, 0], { parent: i }))],
    rigidBodies: [
      rigidBody(0, [0, 10, 0], { mode: 'followBone' }),
      ...strands.map((i) => rigidBody(1 + i, [1.5 + i, 10, 0], { linearDamping: 0.99, angularDamping: 0.99 })),
    ],
    joints: strands.map((i) => joint(i, i + 1, [1 + i, 10, 0], free)),
  };
}

/** For `toEqual`: numbers that are each within a tolerance. */
export function near(values: ArrayLike<number>, tolerance = 1e-5): unknown {
  return Array.from(values, (value) => ({
    $$typeof: Symbol.for('jest.asymmetricMatcher'),
    asymmetricMatch: (actual: number) => Math.abs(actual - value) <= tolerance,
    toString: () => 'near',
    toAsymmetricMatcher: () => `${value} ± ${tolerance}`,
  }));
}
