import type { JointData } from '@scope/mmd-formats';
import {
  composeTransforms,
  createTransforms,
  Part,
  type PhysicsSubject,
  POSITION,
  relateTransforms,
  TRANSFORM_SIZE,
} from '@scope/mmd-motion';
import type { BodyShape } from './engine.ts';
import { transformOf } from './euler.ts';

const ALL_GROUPS = 0xffff;
const FLOOR: BodyShape = {
  shape: 'plane',
  size: [0, 0, 0],
  groups: ALL_GROUPS,
  mask: ALL_GROUPS,
  mass: 0,
  linearDamping: 0,
  angularDamping: 0,
  restitution: 0,
  friction: 0.5,
};

/** A joint that is pulled this far apart, a quarter of a character's height, is blowing up. */
const MAX_STRETCH = 5;

const ends = /* @__PURE__ */ createTransforms(2);

/** How far apart a joint lets its two ends be. */
function playOf({ kind, linearMin, linearMax }: JointData): number {
  const axes = kind === 'slider' ? [0] : kind === 'spring6Dof' || kind === '6Dof' ? [0, 1, 2] : [];
  const reach = (axis: number) =>
    linearMin[axis] > linearMax[axis] ? Number.POSITIVE_INFINITY : Math.max(-linearMin[axis], linearMax[axis]);
  return Math.hypot(...axes.map(reach));
}

export interface Body extends BodyShape {
  /** −1 if the body belongs to the model as a whole. */
  bone: number;
  /** The {@link Part}s of its bone that it moves. */
  drives: number;
}

/** What never changes about a model's bodies and joints. */
export class Layout {
  /** The model's, in file order, then the floor if there is one. */
  readonly bodies: Body[];
  /** For each body, its transform at rest in model space, as seen from its bone, and its bone's as seen from it. */
  readonly rest: Float64Array;
  readonly offsets: Float64Array;
  readonly inverseOffsets: Float64Array;
  readonly joints: { joint: JointData; frames: Float64Array; maxGap: number }[];
  /** The kinematic body that carries the most joints, such as the hips under a skirt, or −1. */
  readonly trunk: number;

  constructor({ bones, rigidBodies, joints }: PhysicsSubject['model'], floor: boolean) {
    this.bodies = rigidBodies.map((body) => {
      const mass = body.mode === 'followBone' ? 0 : Math.max(body.mass, 0);
      // MMD moves a kinematic body that names no bone with the first one.
      const bone = body.bone < 0 && mass === 0 && bones.length > 0 ? 0 : body.bone;
      const drives = mass === 0 || bone < 0 ? 0 : body.mode === 'simulated' ? Part.Both : Part.Rotation;
      return { ...body, mass, bone, drives, groups: 1 << body.group };
    });
    if (floor) this.bodies.push({ ...FLOOR, bone: -1, drives: 0 });
    // Contacts between two kinematic bodies cost time and move nothing.
    const movingGroups = this.bodies.reduce((groups, body) => groups | (body.mass > 0 ? body.groups : 0), 0);
    for (const body of this.bodies) if (body.mass === 0) body.mask &= movingGroups;

    this.rest = createTransforms(this.bodies.length);
    this.offsets = this.rest.slice();
    this.inverseOffsets = this.rest.slice();
    const bone = createTransforms(1);
    for (const [index, body] of rigidBodies.entries()) {
      const at = index * TRANSFORM_SIZE;
      bone.set(bones[this.bodies[index].bone]?.position ?? [0, 0, 0], POSITION);
      this.rest.set(transformOf(body), at);
      relateTransforms(this.offsets, at, bone, 0, this.rest, at);
      relateTransforms(this.inverseOffsets, at, this.rest, at, bone, 0);
    }

    const loads = this.bodies.map(() => 0);
    this.joints = joints
      .filter(
        ({ bodyA, bodyB }) =>
          bodyA >= 0 && bodyB >= 0 && bodyA !== bodyB && this.bodies[bodyA].mass + this.bodies[bodyB].mass > 0,
      )
      .map((joint) => {
        const frames = createTransforms(2);
        for (const [end, body] of [joint.bodyA, joint.bodyB].entries()) {
          relateTransforms(frames, end * TRANSFORM_SIZE, this.rest, body * TRANSFORM_SIZE, transformOf(joint), 0);
          if (this.bodies[body].mass === 0) loads[body]++;
        }
        // A counterweight on a long arm may hang far off its joint with no harm done.
        const arms = [POSITION, TRANSFORM_SIZE + POSITION].map((at) => Math.hypot(...frames.subarray(at, at + 3)));
        return { joint, frames, maxGap: playOf(joint) + Math.max(MAX_STRETCH, ...arms) };
      });
    this.trunk = loads.reduce((best, load, body) => (load > (loads[best] ?? 0) ? body : best), -1);
  }

  /** Whether a joint has been torn apart, with the bodies at these transforms. */
  isTorn(transforms: Float64Array): boolean {
    for (let i = 0; i < this.joints.length; i++) {
      const { joint, frames, maxGap } = this.joints[i];
      composeTransforms(ends, 0, transforms, joint.bodyA * TRANSFORM_SIZE, frames, 0);
      composeTransforms(ends, TRANSFORM_SIZE, transforms, joint.bodyB * TRANSFORM_SIZE, frames, TRANSFORM_SIZE);
      let squares = 0;
      for (let at = POSITION; at < TRANSFORM_SIZE; at++) squares += (ends[at] - ends[at + TRANSFORM_SIZE]) ** 2;
      if (squares > maxGap * maxGap) return true;
    }
    return false;
  }
}
