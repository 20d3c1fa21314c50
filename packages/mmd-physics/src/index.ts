export { MMDError } from '@scope/mmd-formats';
export type { Physics } from '@scope/mmd-motion';
export { createPhysics, type PhysicsOptions } from './create-physics.ts';
