import { multiplyRotations, type Numbers, scaleRotation } from '../math/rotation.ts';
import type { MorphMixer } from './morph-mixer.ts';

const share = /* @__PURE__ */ new Float64Array(4);

/** Writes what bone morphs add to each bone: 3 numbers a bone in `translations`, and 4 in `rotations`. */
export function morphBones(mixer: MorphMixer, translations: Numbers, rotations: Numbers): void {
  translations.fill(0);
  rotations.fill(0);
  for (let w = 3; w < rotations.length; w += 4) rotations[w] = 1;

  for (let entry = 0; entry < mixer.count; entry++) {
    const morph = mixer.morphs[mixer.applied[entry]];
    if (morph.kind !== 'bone') continue;
    const weight = mixer.appliedWeights[entry];
    for (let i = 0; i < morph.bones.length; i++) {
      const bone = morph.bones[i];
      for (let axis = 0; axis < 3; axis++) translations[bone * 3 + axis] += weight * morph.translations[i * 3 + axis];
      scaleRotation(share, 0, morph.rotations, i * 4, weight);
      multiplyRotations(rotations, bone * 4, share, 0, rotations, bone * 4);
    }
  }
}
