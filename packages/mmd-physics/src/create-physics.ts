import { MMDError, type Vec3 } from '@scope/mmd-formats';
import type { Physics, PhysicsSubject, Simulation } from '@scope/mmd-motion';
import { BulletWorld } from './bullet/bullet-world.ts';
import { ignoredSettings } from './bullet/joints.ts';
import { loadBullet } from './bullet/load-bullet.ts';
import type { Engine } from './engine.ts';
import { ModelSimulation } from './simulation.ts';

/** The largest real models have about a thousand. */
const MAX_BODIES = 8192;

/** Settings for every model that shares one `createPhysics()`. */
export interface PhysicsOptions {
  /**
   * In model units a second squared, along the world's axes in MMD's space, where z points away from the viewer.
   * @default [0, -98, 0]
   */
  gravity?: Vec3;
  /**
   * Keeps hair and skirts above the plane that the model stands on, y = 0 in its own space.
   * @default false
   */
  floor?: boolean;
  /**
   * Solves spring joints as newer versions of Bullet do, and not as MMD's does. They bear more strain, but stiff chains
   * may never come to rest.
   * @default false
   */
  sturdyJoints?: boolean;
  /** The URL or the bytes of this package's `bullet.wasm`, for a bundler that does not bring it along. */
  wasm?: string | URL | BufferSource;
}

const NOTHING_TO_SIMULATE: Simulation = { step() {}, reset() {}, dispose() {} };

/**
 * Loads Bullet, which is not fetched before this call. Any number of players can share the result; each model gets a
 * world of its own.
 */
export async function createPhysics({
  gravity = [0, -98, 0],
  floor = false,
  sturdyJoints = false,
  wasm,
}: PhysicsOptions = {}): Promise<Physics> {
  const bullet = await loadBullet(wasm);
  const engine: Engine = {
    createWorld: (settings) => new BulletWorld(bullet, settings),
    ignoredSettings,
  };
  return {
    createSimulation(subject) {
      const { rigidBodies } = subject.model;
      if (rigidBodies.length > MAX_BODIES) {
        throw new MMDError(
          'too-many-bodies',
          `The model has ${rigidBodies.length} rigid bodies, and physics takes at most ${MAX_BODIES}. Remove some in an editor, or play it without physics.`,
        );
      }
      reportOmissions(engine, subject);
      if (rigidBodies.every(({ mode }) => mode === 'followBone')) return NOTHING_TO_SIMULATE;
      return new ModelSimulation(engine, subject, { gravity, floor, sturdyJoints });
    },
  };
}

function reportOmissions(engine: Engine, { model, report }: PhysicsSubject): void {
  if (model.softBodies.length > 0) {
    const names = model.softBodies.map(({ name }) => JSON.stringify(name)).join(', ');
    report({ code: 'soft-body-ignored', message: `Soft bodies are not simulated, and follow their bones: ${names}.` });
  }
  for (const settings of new Set(model.joints.map(engine.ignoredSettings))) {
    if (settings)
      report({
        code: 'joint-setting-ignored',
        message: `The model's joints set ${settings}, which physics cannot follow. They work otherwise.`,
      });
  }
}
