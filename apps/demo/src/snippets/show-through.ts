import { showThrough } from '@scope/mmd-three';
import { model } from './given.ts';

// It needs new WebGLRenderer({ stencil: true }).
const eyes = showThrough(model, {
  parts: ['eyes', 'lashes', 'brows'],
  through: ['fringe'],
  opacity: 0.7,
});

// Back to the picture from before.
eyes.dispose();
