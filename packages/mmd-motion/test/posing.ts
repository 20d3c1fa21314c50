import type { BoneData, MorphData, MotionData } from '@scope/mmd-formats';
import { MorphMixer, MotionMixer, POSITION, Rig, TRANSFORM_SIZE } from '@scope/mmd-motion';
import { motionOf } from '@scope/testkit';

export const rotationAt = (transforms: Float64Array, bone: number): number[] => [
  ...transforms.subarray(bone * TRANSFORM_SIZE, bone * TRANSFORM_SIZE + POSITION),
];
export const positionAt = (transforms: Float64Array, bone: number): number[] => [
  ...transforms.subarray(bone * TRANSFORM_SIZE + POSITION, (bone + 1) * TRANSFORM_SIZE),
];

/** The rig of these bones, solved at a frame of a motion. */
export function solved(bones: BoneData[], motion: Partial<MotionData>, frame = 0, morphs: MorphData[] = []): Rig {
  const mixer = new MotionMixer({ bones, morphs });
  const weights = new MorphMixer(morphs);
  const rig = new Rig(bones);
  mixer.play(motionOf(motion));
  mixer.seek(frame / 30);
  mixer.sample();
  weights.resolve(mixer.pose.weights);
  rig.solve(mixer.pose, weights);
  return rig;
}
