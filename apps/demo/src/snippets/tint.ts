import { setTint } from '@scope/mmd-three';
import { model } from './given.ts';

setTint(model.parts[10], { color: '#3fb79c', mode: 'multiply' });

// Only where the texture is clear. Mid-grey becomes exactly this colour.
setTint(model.parts[7], { color: '#cc2222', mode: 'addSigned', mask: 'alpha' });

setTint(model, null);
