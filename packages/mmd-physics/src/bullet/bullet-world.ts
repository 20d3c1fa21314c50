import type { JointData, Vec3 } from '@scope/mmd-formats';
import type Ammo from 'ammojs-typed/wasm';
import { type BodyShape, STEP, WORLD_RADIUS, type World, type WorldSettings } from '../engine.ts';
import { Arena, ORIGIN, readTransform, writeTransform } from './arena.ts';
import { createJoint } from './joints.ts';
import type { Bullet } from './load-bullet.ts';

const KINEMATIC = 2;
const NO_CONTACT_RESPONSE = 4;
const NEVER_SLEEPS = 4;
const ZERO: Vec3 = [0, 0, 0];

export class BulletWorld implements World {
  readonly #arena: Arena;
  readonly #sturdyJoints: boolean;
  readonly #world: Ammo.btDiscreteDynamicsWorld;
  readonly #bodies: Ammo.btRigidBody[] = [];
  readonly #joints: Ammo.btTypedConstraint[] = [];
  readonly #masses: { mass: number; inertia: Vec3 }[] = [];
  /** Of each body's transform, and of the one from which Bullet works out a kinematic body's speed. */
  readonly #addresses: number[] = [];
  readonly #earlierAddresses: number[] = [];

  constructor(bullet: Bullet, { bodyCount, gravity, iterations, sturdyJoints }: WorldSettings) {
    const arena = new Arena(bullet);
    const configuration = arena.own(new bullet.btDefaultCollisionConfiguration());
    const dispatcher = arena.own(new bullet.btCollisionDispatcher(configuration));
    // Bullet's default broadphase sorts by address, so its results would depend on what else is on the heap.
    const [min, max] = [
      arena.vector(Array(3).fill(-WORLD_RADIUS), 0, 0),
      arena.vector(Array(3).fill(WORLD_RADIUS), 0, 1),
    ];
    const broadphase = arena.own(new bullet.btAxisSweep3(min, max, bodyCount + 2, null as never, true));
    const solver = arena.own(new bullet.btSequentialImpulseConstraintSolver());
    this.#world = arena.own(
      new bullet.btDiscreteDynamicsWorld(dispatcher, broadphase as Ammo.btBroadphaseInterface, solver, configuration),
    );
    this.#world.setGravity(arena.vector(gravity));
    this.#world.getSolverInfo().set_m_numIterations(iterations);
    this.#arena = arena;
    this.#sturdyJoints = sturdyJoints;
  }

  addBody(spec: BodyShape, transforms: Float64Array, at: number): void {
    const arena = this.#arena;
    const { mass, size } = spec;
    const shape = arena.own(this.#createShape(spec));
    const inertia = arena.vector(ZERO);
    if (mass > 0) shape.calculateLocalInertia(mass, inertia);
    this.#masses.push({ mass, inertia: [inertia.x(), inertia.y(), inertia.z()] });

    const info = arena.own(new arena.bullet.btRigidBodyConstructionInfo(mass, null as never, shape, inertia));
    info.set_m_linearDamping(spec.linearDamping);
    info.set_m_angularDamping(spec.angularDamping);
    info.set_m_restitution(spec.restitution);
    info.set_m_friction(spec.friction);
    info.set_m_additionalDamping(true);
    const body = arena.own(new arena.bullet.btRigidBody(info));
    const isFlat = spec.shape === 'box' ? size.includes(0) : spec.shape !== 'plane' && size[0] === 0;
    body.setCenterOfMassTransform(arena.transform(transforms, at));
    body.setCollisionFlags(body.getCollisionFlags() | (mass > 0 ? 0 : KINEMATIC) | (isFlat ? NO_CONTACT_RESPONSE : 0));
    body.setActivationState(NEVER_SLEEPS);
    this.#world.addRigidBody(body, spec.groups, spec.mask);
    this.#bodies.push(body);
    this.#addresses.push(arena.addressOf(body.getWorldTransform()));
    this.#earlierAddresses.push(arena.addressOf(body.getInterpolationWorldTransform()));
  }

  addJoint(joint: JointData, frames: Float64Array): void {
    const constraint = this.#arena.own(createJoint(this.#arena, joint, this.#bodies, frames, this.#sturdyJoints));
    this.#world.addConstraint(constraint);
    this.#joints.push(constraint);
  }

  setKinematic(index: number, kinematic: boolean, transforms: Float64Array, at: number): void {
    const body = this.#bodies[index];
    const { mass, inertia } = this.#masses[index];
    body.setMassProps(kinematic ? 0 : mass, this.#arena.vector(kinematic ? ZERO : inertia));
    body.setCollisionFlags(body.getCollisionFlags() & ~KINEMATIC);
    this.halt(index);
    body.setCenterOfMassTransform(this.#arena.transform(transforms, at));
    if (kinematic) body.setCollisionFlags(body.getCollisionFlags() | KINEMATIC);
  }

  move(body: number, transforms: Float64Array, at: number): void {
    writeTransform(this.#arena.bullet.HEAPF32, this.#addresses[body], transforms, at);
  }

  read(body: number, out: Float64Array, at: number): void {
    readTransform(this.#arena.bullet.HEAPF32, this.#addresses[body], out, at);
  }

  push(body: number, impulse: Float64Array): void {
    this.#bodies[body].applyCentralImpulse(this.#arena.vector(impulse));
    this.#bodies[body].applyTorqueImpulse(this.#arena.vector(impulse, 3));
  }

  halt(body: number): void {
    const zero = this.#arena.vector(ZERO);
    this.#bodies[body].setLinearVelocity(zero);
    this.#bodies[body].setAngularVelocity(zero);
    this.#bodies[body].clearForces();
  }

  shift(offset: Float64Array): void {
    const heap = this.#arena.bullet.HEAPF32;
    for (let body = 0; body < this.#bodies.length; body++) {
      for (let axis = 0; axis < 3; axis++) {
        heap[this.#addresses[body] + ORIGIN + axis] += offset[axis];
        heap[this.#earlierAddresses[body] + ORIGIN + axis] += offset[axis];
      }
    }
  }

  step(): void {
    this.#world.stepSimulation(STEP, 0);
  }

  dispose(): void {
    for (const joint of this.#joints.splice(0)) this.#world.removeConstraint(joint);
    for (const body of this.#bodies.splice(0)) this.#world.removeRigidBody(body);
    this.#arena.dispose();
  }

  #createShape({ shape, size }: BodyShape): Ammo.btCollisionShape {
    const { bullet } = this.#arena;
    const extents = size.map(Math.abs);
    if (shape === 'sphere') return new bullet.btSphereShape(extents[0]);
    if (shape === 'capsule') return new bullet.btCapsuleShape(extents[0], extents[1]);
    if (shape === 'box') return new bullet.btBoxShape(this.#arena.vector(extents));
    return new bullet.btStaticPlaneShape(this.#arena.vector([0, 1, 0]), 0);
  }
}
