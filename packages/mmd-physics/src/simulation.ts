import type { Diagnostic } from '@scope/mmd-formats';
import {
  composeTransforms,
  copyNumbers,
  createTransforms,
  mixTransform,
  type PhysicsStep,
  type PhysicsSubject,
  POSITION,
  relateTransforms,
  type Simulation,
  TRANSFORM_SIZE,
} from '@scope/mmd-motion';
import { type Engine, STEP, WORLD_RADIUS, type World, type WorldSettings } from './engine.ts';
import { applyImpulses } from './impulses.ts';
import { Layout } from './layout.ts';

/** An update that is due more steps than this gets this many, so that a slow frame cannot cause a slower one. */
const MAX_STEPS = 10;
/** After a reset, unseen steps bring the limbs in from the rest pose, and more let the hair settle. */
const ARRIVAL_STEPS = 20;
const SETTLING_STEPS = 40;
/** No dancer's trunk moves further in one update than this distance plus this speed allow. */
const TELEPORT = { distance: 2, speed: 100 };
/** Where the pose may have jumped, so much movement of any one body counts as a jump. */
const JUMP = { distance: 1, speed: 30 };
/** MMD's number, and one for a model that has shown that it needs more. */
const ITERATIONS = { usual: 10, careful: 40 };
const STALL_SECONDS = 0.5;
/** Only a simulation that has blown up takes a body this far, or to NaN. */
const MAX_DISTANCE = 1e12;

export interface SimulationSettings extends Omit<WorldSettings, 'bodyCount' | 'iterations'> {
  floor: boolean;
}

const RESTARTED: Diagnostic = {
  code: 'physics-restarted',
  message:
    'A joint of the model was torn apart, so its physics started again from the pose. If that shows, try the `sturdyJoints` option.',
};
const DIVERGED: Diagnostic = {
  code: 'physics-diverged',
  message:
    "The model's physics blew up, and is off until the next seek. Check its bodies' masses and its joints' springs in an editor.",
};

const scratch = /* @__PURE__ */ createTransforms(1);
const shares = /* @__PURE__ */ new Float64Array(4);
const offset = /* @__PURE__ */ new Float64Array(3);

/**
 * One model's bodies. They live in a space with the world's axes and the model's units, whose origin keeps near the
 * model, as the engine's floats are short.
 */
export class ModelSimulation implements Simulation {
  readonly #engine: Engine;
  readonly #subject: PhysicsSubject;
  readonly #settings: SimulationSettings;
  readonly #layout: Layout;
  #world: World | null = null;
  #isSturdy = false;
  #diverged = false;

  readonly #origin = new Float64Array(3);
  /** The model's transform in the simulation's space. */
  readonly #placement = createTransforms(1);
  /** For each body: where its bone would have it at the last update and at this one, and where the last two steps left it. */
  readonly #from: Float64Array;
  readonly #to: Float64Array;
  readonly #before: Float64Array;
  readonly #after: Float64Array;
  readonly #isKinematic: Uint8Array;
  /** The share of a step by which the model's time is ahead of the engine's. */
  #lead = 0;
  /** For `Rig.drive`. */
  readonly #targets: Float64Array;
  readonly #parts: Uint8Array;

  constructor(engine: Engine, subject: PhysicsSubject, settings: SimulationSettings) {
    this.#engine = engine;
    this.#subject = subject;
    this.#settings = settings;
    this.#layout = new Layout(subject.model, settings.floor);
    this.#from = createTransforms(this.#layout.bodies.length);
    this.#to = this.#from.slice();
    this.#before = this.#from.slice();
    this.#after = this.#from.slice();
    this.#isKinematic = new Uint8Array(this.#layout.bodies.length);
    this.#targets = createTransforms(subject.model.bones.length);
    this.#parts = new Uint8Array(subject.model.bones.length);
  }

  step(step: PhysicsStep): void {
    if (this.#diverged) return;
    if (this.#world && (step.seconds > 0 || step.jumped)) {
      this.#aim();
      if (this.#hasJumped(step)) this.reset();
      else this.#advance(this.#world, step);
    }
    if (!this.#world) this.#start(ITERATIONS.usual, this.#settings.sturdyJoints);
    if (this.#hasBlownUp()) this.#recover();
    if (!this.#diverged) this.#driveBones();
  }

  reset(): void {
    this.#world?.dispose();
    this.#world = null;
    this.#diverged = false;
  }

  dispose(): void {
    this.reset();
  }

  #hasBlownUp(): boolean {
    for (let i = 0; i < this.#after.length; i++) if (!(Math.abs(this.#after[i]) < MAX_DISTANCE)) return true;
    return !this.#isSturdy && this.#layout.isTorn(this.#after);
  }

  /** MMD's joints feed on their own error once it is large. A fresh start and a closer solve usually cure that. */
  #recover(): void {
    this.#start(ITERATIONS.careful, this.#settings.sturdyJoints);
    if (this.#hasBlownUp()) this.#start(ITERATIONS.usual, true);
    this.#diverged = this.#hasBlownUp();
    this.#subject.report(this.#diverged ? DIVERGED : RESTARTED);
  }

  /** A new world each time, as an old one remembers contacts: the same seek must give the same pose. */
  #start(iterations: number, sturdyJoints: boolean): void {
    const { bodies, joints, rest, trunk } = this.#layout;
    this.reset();
    const { gravity } = this.#settings;
    const world = this.#engine.createWorld({ bodyCount: bodies.length, gravity, iterations, sturdyJoints });
    this.#world = world;
    this.#isSturdy = sturdyJoints;
    this.#lead = 0;
    copyNumbers(this.#origin, 0, this.#subject.placement, POSITION, 3);
    this.#aim();

    // Start from the rest pose, carried to where the trunk is: there no leg is through a skirt, and no joint is strained.
    const carry = createTransforms(1);
    if (trunk < 0) carry.set(this.#placement);
    else {
      relateTransforms(carry, 0, rest, trunk * TRANSFORM_SIZE, carry, 0);
      composeTransforms(carry, 0, this.#to, trunk * TRANSFORM_SIZE, carry, 0);
    }
    for (let body = 0, at = 0; body < bodies.length; body++, at += TRANSFORM_SIZE) {
      if (bodies[body].shape === 'plane') copyNumbers(this.#from, at, this.#to, at, TRANSFORM_SIZE);
      else composeTransforms(this.#from, at, carry, 0, rest, at);
      world.addBody(bodies[body], this.#from, at);
      this.#isKinematic[body] = +(bodies[body].mass === 0);
    }
    for (const { joint, frames } of joints) world.addJoint(joint, frames);
    this.#after.set(this.#from);
    this.#switchBodies(world);
    for (let step = 1; step <= ARRIVAL_STEPS + SETTLING_STEPS; step++) {
      const progress = Math.min(step / ARRIVAL_STEPS, 1);
      shares.fill(progress * progress * (3 - 2 * progress));
      this.#stepOnce(world);
    }
  }

  /** Works out where the bones would have each body now. */
  #aim(): void {
    const { bodies, offsets } = this.#layout;
    const { placement, rig } = this.#subject;
    this.#placement.set(placement);
    for (let axis = 0; axis < 3; axis++) this.#placement[POSITION + axis] -= this.#origin[axis];
    this.#from.set(this.#to);
    for (let body = 0, at = 0; body < bodies.length; body++, at += TRANSFORM_SIZE) {
      const { bone } = bodies[body];
      if (bone < 0) scratch.set(this.#placement);
      else composeTransforms(scratch, 0, this.#placement, 0, rig.world, bone * TRANSFORM_SIZE);
      composeTransforms(this.#to, at, scratch, 0, offsets, at);
    }
  }

  #hasJumped(step: PhysicsStep): boolean {
    const { bodies, trunk } = this.#layout;
    const mayJump = step.jumped || step.seconds > STALL_SECONDS;
    const limit = mayJump ? JUMP : TELEPORT;
    const reach = limit.distance + limit.speed * Math.min(step.seconds, MAX_STEPS * STEP);
    for (let body = 0; body < bodies.length; body++) {
      if (!mayJump && body !== Math.max(trunk, 0)) continue;
      let squares = 0;
      for (let i = body * TRANSFORM_SIZE + POSITION; i < (body + 1) * TRANSFORM_SIZE; i++) {
        squares += (this.#to[i] - this.#from[i]) ** 2;
      }
      if (squares > reach * reach) return true;
    }
    return false;
  }

  #advance(world: World, step: PhysicsStep): void {
    const span = Math.min(step.seconds / STEP, MAX_STEPS);
    const count = Math.floor(this.#lead + span + 1e-6);
    this.#recentre(world);
    this.#switchBodies(world);
    for (let i = 1; i <= count; i++) {
      shares[0] = shares[1] = shares[2] = shares[3] = Math.min((i - this.#lead) / span, 1);
      applyImpulses(world, this.#subject.morphs, this.#placement);
      this.#stepOnce(world);
    }
    this.#lead += span - count;
  }

  /** Moves the kinematic bodies `shares` of the way, and lets the others follow. */
  #stepOnce(world: World): void {
    const isKinematic = this.#isKinematic;
    for (let body = 0, at = 0; body < isKinematic.length; body++, at += TRANSFORM_SIZE) {
      if (!isKinematic[body]) continue;
      copyNumbers(scratch, 0, this.#from, at, TRANSFORM_SIZE);
      mixTransform(scratch, 0, this.#to, at, shares);
      world.move(body, scratch, 0);
    }
    world.step();
    this.#before.set(this.#after);
    for (let body = 0; body < isKinematic.length; body++) world.read(body, this.#after, body * TRANSFORM_SIZE);
  }

  /** A body follows its bone while the motion has switched its physics off, or the app holds the bone. */
  #switchBodies(world: World): void {
    const { bodies } = this.#layout;
    const { pose, rig } = this.#subject;
    for (let body = 0, at = 0; body < bodies.length; body++, at += TRANSFORM_SIZE) {
      const { bone, drives } = bodies[body];
      if (!drives) continue;
      const follows = !pose.physics[bone] || rig.held[bone] !== 0;
      if (+follows === this.#isKinematic[body]) continue;
      this.#isKinematic[body] = +follows;
      world.setKinematic(body, follows, follows ? this.#from : this.#after, at);
    }
  }

  #recentre(world: World): void {
    let isFar = false;
    for (let axis = 0; axis < 3; axis++) {
      offset[axis] = -this.#placement[POSITION + axis];
      isFar ||= Math.abs(offset[axis]) > WORLD_RADIUS / 4;
    }
    if (!isFar) return;
    world.shift(offset);
    for (let axis = 0; axis < 3; axis++) {
      this.#origin[axis] -= offset[axis];
      this.#placement[POSITION + axis] = 0;
      for (let i = POSITION + axis; i < this.#to.length; i += TRANSFORM_SIZE) {
        this.#from[i] += offset[axis];
        this.#to[i] += offset[axis];
        this.#before[i] += offset[axis];
        this.#after[i] += offset[axis];
      }
    }
  }

  #driveBones(): void {
    const { bodies, inverseOffsets } = this.#layout;
    // Between steps a body carries on as it was going, so hair neither stutters nor trails the head on a fast screen.
    shares[0] = shares[1] = shares[2] = shares[3] = 1 + this.#lead;
    this.#parts.fill(0);
    for (let body = 0, at = 0; body < bodies.length; body++, at += TRANSFORM_SIZE) {
      const { bone, drives } = bodies[body];
      if (!drives || this.#isKinematic[body] || this.#subject.rig.held[bone]) continue;
      copyNumbers(scratch, 0, this.#before, at, TRANSFORM_SIZE);
      mixTransform(scratch, 0, this.#after, at, shares);
      composeTransforms(scratch, 0, scratch, 0, inverseOffsets, at);
      relateTransforms(this.#targets, bone * TRANSFORM_SIZE, this.#placement, 0, scratch, 0);
      this.#parts[bone] = drives;
    }
    this.#subject.rig.drive(this.#subject.pose, this.#targets, this.#parts);
  }
}
