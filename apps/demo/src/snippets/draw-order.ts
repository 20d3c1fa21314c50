import { setDrawOrder } from '@scope/mmd-three';
import { model } from './given.ts';

// Parts draw in file order, as in MMD. Show the first five.
for (const part of model.parts) part.visible = part.index < 5;

// A whole model can move in the order too.
setDrawOrder(model, 500_000);
