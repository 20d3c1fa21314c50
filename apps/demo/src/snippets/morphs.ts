import { model } from './given.ts';

console.log(model.morphs.names);

// It shows at the next render, and beats a playing motion.
model.morphs.set('笑い', 1);

// Hand it back to the motion.
model.morphs.release('笑い');
