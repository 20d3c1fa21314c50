import type { Diagnostic } from '@scope/mmd-formats';
import {
  composeTransforms,
  copyNumbers,
  createTransforms,
  invalidValue,
  mixTransform,
  type PhysicsStep,
  type PhysicsSubject,
  POSITION,
  relateTransforms,
  type Simulation,
  TRANSFORM_SIZE,
} from '@scope/mmd-motion';
import { type Engine, MAX_STEPS, STEP, WORLD_RADIUS, type World, type WorldSettings } from './engine.ts';
import { applyImpulses } from './impulses.ts';
import { hasJumped } from './jumps.ts';
import { Layout } from './layout.ts';
import { Sleep } from './sleep.ts';
import { canCollide, iterationsFor } from './stability.ts';
import { Tether } from './tethers.ts';

/** After a reset, unseen steps bring the limbs in from the rest pose, and more let the hair settle. */
const ARRIVAL_STEPS = 20;
const SETTLING_STEPS = 40;
/** Only a simulation that has blown up takes a body this far, or to NaN. */
const MAX_DISTANCE = 1e12;

export interface SimulationSettings extends Pick<WorldSettings, 'gravity' | 'sturdyJoints'> {
  floor: boolean;
}

const DIVERGED: Diagnostic = {
  code: 'physics-diverged',
  message:
    "The model's physics blew up, and is off until the next seek. In an editor, look for a huge number in its bodies, its joints and its impulse morphs.",
};

const scratch = /* @__PURE__ */ createTransforms(1);
const shares = /* @__PURE__ */ new Float64Array(4);
const offset = /* @__PURE__ */ new Float64Array(3);

function isInRange(transforms: Float64Array): boolean {
  for (let i = 0; i < transforms.length; i++) if (!(Math.abs(transforms[i]) < MAX_DISTANCE)) return false;
  return true;
}

/**
 * One model's bodies. They live in a space with the world's axes and the model's units, whose origin keeps near the
 * model, as the engine's floats are short.
 */
export class ModelSimulation implements Simulation {
  /** For the checks: how many worlds were started, and in how many steps a tether had to hold a joint together. */
  readonly counts: { starts: number; tethered: number } = { starts: 0, tethered: 0 };

  readonly #engine: Engine;
  readonly #subject: PhysicsSubject;
  readonly #settings: SimulationSettings;
  readonly #layout: Layout;
  readonly #tethers: Tether[];
  readonly #sleep: Sleep;
  #world: World | null = null;
  #diverged = false;

  readonly #origin = new Float64Array(3);
  /** The model's transform in the simulation's space. */
  readonly #modelTransform = createTransforms(1);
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
    this.#tethers = this.#layout.links.map((link) => new Tether(link));
    this.#sleep = new Sleep(this.#isKinematic);
    this.#targets = createTransforms(subject.model.bones.length);
    this.#parts = new Uint8Array(subject.model.bones.length);
  }

  step(step: PhysicsStep): void {
    if (typeof step?.seconds !== 'number' || Number.isNaN(step.seconds)) {
      throw invalidValue("A step's `seconds`", 'a number', step?.seconds);
    }
    if (this.#diverged) return;
    if (!this.#world) copyNumbers(this.#origin, 0, this.#subject.placement, POSITION, 3);
    if (!this.#world || step.seconds > 0 || step.jumped) {
      this.#aim();
      if (!isInRange(this.#to)) {
        // A NaN in the pose is no fault of the bodies, so they start again with the next good one.
        if (isInRange(this.#layout.rest)) this.reset();
        else this.#diverge();
        return;
      }
      this.#recentre();
      if (!this.#world || hasJumped(this.#from, this.#to, Math.max(this.#layout.trunk, 0), step)) this.#start();
      else this.#advance(this.#world, step);
    }
    if (isInRange(this.#after)) this.#driveBones();
    else this.#diverge();
  }

  reset(): void {
    this.#world?.dispose();
    this.#world = null;
    this.#diverged = false;
  }

  dispose(): void {
    this.reset();
  }

  #diverge(): void {
    this.reset();
    this.#diverged = true;
    this.#subject.report(DIVERGED);
  }

  /** A new world each time, as an old one remembers contacts: the same seek must give the same pose. */
  #start(): void {
    const { bodies, joints, links, rest, trunk } = this.#layout;
    this.reset();
    const world = this.#engine.createWorld({
      ...this.#settings,
      bodyCount: bodies.length,
      maxMass: Math.max(...bodies.map(({ mass }) => mass)),
      iterations: iterationsFor(bodies, links),
    });
    this.#world = world;
    this.#lead = 0;
    this.#sleep.wake();
    this.counts.starts++;

    // Start from the rest pose, carried to where the trunk is: there no leg is through a skirt, and no joint is strained.
    const carry = createTransforms(1);
    if (trunk < 0) carry.set(this.#modelTransform);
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
    for (const joint of joints) world.addJoint(joint, joint.frames, canCollide(bodies, joint));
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
    this.#modelTransform.set(placement);
    for (let axis = 0; axis < 3; axis++) this.#modelTransform[POSITION + axis] -= this.#origin[axis];
    this.#from.set(this.#to);
    for (let body = 0, at = 0; body < bodies.length; body++, at += TRANSFORM_SIZE) {
      const { bone } = bodies[body];
      if (bone < 0) scratch.set(this.#modelTransform);
      else composeTransforms(scratch, 0, this.#modelTransform, 0, rig.world, bone * TRANSFORM_SIZE);
      composeTransforms(this.#to, at, scratch, 0, offsets, at);
    }
  }

  #advance(world: World, step: PhysicsStep): void {
    const span = Math.min(Math.max(step.seconds, 0) / STEP, MAX_STEPS);
    const count = Math.floor(this.#lead + span + 1e-6);
    this.#switchBodies(world);
    if (this.#sleep.isAsleep) this.#sleep.wakeIfMoved(this.#to);
    for (let i = 1; i <= count; i++) {
      shares[0] = shares[1] = shares[2] = shares[3] = Math.min((i - this.#lead) / span, 1);
      if (applyImpulses(world, this.#subject.morphs, this.#modelTransform)) this.#sleep.wake();
      if (this.#sleep.isAsleep) break;
      this.#stepOnce(world);
      this.#sleep.watch(this.#before, this.#after);
      if (this.#sleep.isAsleep) this.#before.set(this.#after);
    }
    this.#lead += span - count;
  }

  /** Moves the kinematic bodies `shares` of the way, and lets the others follow. */
  #stepOnce(world: World): void {
    const isKinematic = this.#isKinematic;
    this.#before.set(this.#after);
    for (let body = 0, at = 0; body < isKinematic.length; body++, at += TRANSFORM_SIZE) {
      if (!isKinematic[body]) continue;
      copyNumbers(scratch, 0, this.#from, at, TRANSFORM_SIZE);
      mixTransform(scratch, 0, this.#to, at, shares);
      world.move(body, scratch, 0);
      copyNumbers(this.#after, at, scratch, 0, TRANSFORM_SIZE);
    }
    world.step();
    for (let body = 0; body < isKinematic.length; body++) {
      if (!isKinematic[body]) world.read(body, this.#after, body * TRANSFORM_SIZE);
    }
    let hasPulled = false;
    for (let i = 0; i < this.#tethers.length; i++) {
      const tether = this.#tethers[i];
      if (!isKinematic[tether.child] && tether.pull(world, this.#after)) hasPulled = true;
    }
    if (hasPulled) this.counts.tethered++;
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
      this.#sleep.wake();
    }
  }

  /** Brings the origin to the trunk, if the root or the motion has taken that far away. */
  #recentre(): void {
    const trunk = Math.max(this.#layout.trunk, 0) * TRANSFORM_SIZE;
    let isFar = false;
    for (let axis = 0; axis < 3; axis++) {
      offset[axis] = -this.#to[trunk + POSITION + axis];
      isFar ||= Math.abs(offset[axis]) > WORLD_RADIUS / 4;
    }
    if (!isFar) return;
    for (let body = 0; body < this.#isKinematic.length; body++) this.#world?.shift(body, offset);
    for (let axis = 0; axis < 3; axis++) {
      this.#origin[axis] -= offset[axis];
      this.#modelTransform[POSITION + axis] += offset[axis];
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
      relateTransforms(this.#targets, bone * TRANSFORM_SIZE, this.#modelTransform, 0, scratch, 0);
      this.#parts[bone] = drives;
    }
    this.#subject.rig.drive(this.#subject.pose, this.#targets, this.#parts);
  }
}
