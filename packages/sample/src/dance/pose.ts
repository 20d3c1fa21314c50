import { writeVpd } from '@scope/mmd-formats';
import { MODEL_NAME } from '../character/figure.ts';
import { finale } from './choreography.ts';
import { bonesOf } from './stance.ts';

/** A VPD file, in Shift-JIS: a wink and a peace sign. */
export function samplePose(): Uint8Array {
  const stance = finale();
  const morphs = Object.entries(stance.face).map(([name, weight]) => ({ name, weight }));
  return writeVpd({ modelName: MODEL_NAME, bones: bonesOf(stance), morphs });
}
