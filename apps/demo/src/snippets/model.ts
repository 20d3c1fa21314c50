import { model } from './given.ts';

model.root.position.x = 12;

const { name, comment, bones } = model.data;
console.log(name, comment, bones.length);

// Whatever was missing or repaired, each with its cure.
for (const { code, message } of model.diagnostics) console.log(code, message);
