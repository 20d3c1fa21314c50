import type { Node } from '@gltf-transform/core';
import { mirrorQuaternions, mirrorVectors } from '@scope/mmd-core';
import { MOTION_EXTENSION, type ModelData, motionFormat, readMotion, readPose } from '@scope/mmd-formats';
import { bakeMotion } from '@scope/mmd-motion';
import { type Job, reportNotCarried } from '../job.ts';
import type { ConvertOptions } from '../options.ts';
import { createAnimation, type Track } from '../write/animation.ts';
import type { Part } from './parts.ts';

export interface Animated {
  bones: Node[];
  parts: Part[];
  scale: number;
}

export async function writeMotion(
  job: Job,
  data: ModelData,
  given: NonNullable<ConvertOptions['motion']>,
  { bones, parts, scale }: Animated,
): Promise<void> {
  const { motionName: name = 'motion', poseEncoding: encoding } = job.options;
  await job.step(`Baking ${name}`);
  const motion = ArrayBuffer.isView(given)
    ? (motionFormat(given) === 'vpd' ? readPose : readMotion)(given, { name, encoding })
    : given;
  const baked = bakeMotion(data, motion);
  for (const diagnostic of baked.diagnostics) job.mapping.report(diagnostic);

  const { times } = baked;
  const tracks: Track[] = [];
  for (const { index, positions, rotations } of baked.bones) {
    const node = bones[index];
    if (positions)
      tracks.push({ node, path: 'translation', times, values: mirrorVectors(positions.map((n) => n * scale)) });
    if (rotations) tracks.push({ node, path: 'rotation', times, values: mirrorQuaternions(rotations) });
  }
  const weightsOf = new Map(baked.morphs.map(({ index, weights }) => [index, weights]));
  for (const { node, morphs } of parts) {
    if (!morphs.some((morph) => weightsOf.has(morph))) continue;
    const values = new Float32Array(times.length * morphs.length);
    morphs.forEach((morph, target) => {
      for (const [sample, weight] of weightsOf.get(morph)?.entries() ?? [])
        values[sample * morphs.length + target] = weight;
    });
    tracks.push({ node, path: 'weights', times, values });
  }

  // IK bends the knees a little even at rest, which would pass a camera's motion off as the model's.
  const isForModel = motion.bones.length + motion.morphs.length > 0;
  if (!isForModel || !createAnimation(job.document, name.replace(MOTION_EXTENSION, ''), tracks)) {
    const message = `${name} moves none of this model's bones or vertex morphs, so there is no animation. Check that it is a motion for a model.`;
    job.mapping.report({ code: 'empty-animation', message });
  }
  const sceneTracks = 'camera' in motion ? [motion.camera, motion.light, baked.visible] : [];
  reportNotCarried(job, [
    [sceneTracks.filter(Boolean).length, 'Camera, light and visibility tracks (#) are left out.'],
  ]);
}
