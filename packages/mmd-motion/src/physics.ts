import type { Diagnostic, ModelData } from '@scope/mmd-formats';
import type { MorphMixer } from './morphs/morph-mixer.ts';
import type { Pose } from './rig/pose.ts';
import type { Rig } from './rig/rig.ts';

/** What a player asks of a physics package. One serves any number of models. */
export interface Physics {
  createSimulation(subject: PhysicsSubject): Simulation;
}

/** One model, and the live state that its simulation reads at each step. */
export interface PhysicsSubject {
  model: Pick<ModelData, 'bones' | 'rigidBodies' | 'joints' | 'softBodies'>;
  pose: Pose;
  morphs: MorphMixer;
  rig: Rig;
  /** One transform: where the model stands in the world, in its own units. Gravity pulls down the world's y. */
  placement: Float64Array;
  /** Takes what the simulation has to leave out or repair. */
  report(diagnostic: Diagnostic): void;
}

/** How far a simulation is to move on. */
export interface PhysicsStep {
  seconds: number;
  /** The pose may have jumped, as at the end of a loop. */
  jumped: boolean;
}

/** One model's physics. */
export interface Simulation {
  /** Call it after `rig.solve`. It moves the bodies on, and hands their transforms to `rig.drive`. */
  step(step: PhysicsStep): void;
  /** Makes the next step forget the past, and start with the bodies settled on the pose. */
  reset(): void;
  dispose(): void;
}
