import { createStencilHole } from '@scope/mmd-three';
import { face, pips, scene } from './given.ts';

// A whole plane, and balls that lie across it.
scene.add(face.add(...pips));

// It needs new WebGLRenderer({ stencil: true }).
const hole = createStencilHole(face, pips);
console.log(hole.passes.map(({ name }) => name));
