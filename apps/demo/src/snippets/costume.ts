import { setTint } from '@scope/mmd-three';
import { TextureLoader } from 'three';
import { model } from './given.ts';

const mask = await new TextureLoader().loadAsync('textures/dye-mask.png');
const costume = model.parts.filter(({ name }) => /dress|ribbons|boots/.test(name));

// One colour each for the mask's red, green, blue and alpha.
setTint(costume, { mask, colors: ['#d63a4f', '#fff4ea', '#2f2a44', '#3b3040'] });
