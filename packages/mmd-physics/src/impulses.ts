import { composeTransforms, createTransforms, type MorphMixer, POSITION } from '@scope/mmd-motion';
import type { World } from './engine.ts';

const impulse = /* @__PURE__ */ new Float64Array(6);
const turn = /* @__PURE__ */ createTransforms(1);
const vector = /* @__PURE__ */ createTransforms(1);

/**
 * Applies the impulse morphs that have a weight, for one step. An entry that is all zeros stops its body.
 * @param modelTransform The model's transform in the world.
 * @returns Whether there were any.
 */
export function applyImpulses(world: World, morphs: MorphMixer, modelTransform: Float64Array): boolean {
  let hasApplied = false;
  for (let applied = 0; applied < morphs.count; applied++) {
    const morph = morphs.morphs[morphs.applied[applied]];
    if (morph.kind !== 'impulse') continue;
    hasApplied = true;
    for (let i = 0; i < morph.entries.length; i++) {
      const { rigidBody, local, velocity, torque } = morph.entries[i];
      if (local) world.read(rigidBody, turn, 0);
      else turn.set(modelTransform);
      turn.fill(0, POSITION);
      for (let half = 0; half < 2; half++) {
        vector.set(half ? torque : velocity, POSITION);
        composeTransforms(vector, 0, turn, 0, vector, 0);
        for (let axis = 0; axis < 3; axis++)
          impulse[half * 3 + axis] = vector[POSITION + axis] * morphs.appliedWeights[applied];
      }
      if (velocity.some(Boolean) || torque.some(Boolean)) world.push(rigidBody, impulse);
      else world.halt(rigidBody);
    }
  }
  return hasApplied;
}
