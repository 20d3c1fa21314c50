import { FRAME_RATE, readMotion, readPose, type Track } from '@scope/mmd-formats';
import { heading, type Inspection, section } from './inspection.ts';

export function inspectMotion(bytes: Uint8Array, file: string): Inspection {
  const { modelName, bones, morphs, ik, camera, light, selfShadow, visibility, diagnostics } = readMotion(bytes, {
    name: file,
  });
  const keysOf = (tracks: (Track | null)[]) => tracks.reduce((sum, track) => sum + (track?.frames.length ?? 0), 0);
  const tracks = [...bones, ...morphs, ...ik, camera, light, selfShadow, visibility];
  const lastFrame = tracks.reduce((last, track) => Math.max(last, track?.frames.at(-1) ?? 0), 0);
  const listed = (named: (Track & { name: string })[]) =>
    named.map(({ name, frames }) => ({ name, keys: frames.length }));
  const report = {
    ...{ file, format: 'vmd', modelName, lastFrame, seconds: lastFrame / FRAME_RATE },
    counts: {
      boneTracks: bones.length,
      boneKeys: keysOf(bones),
      morphTracks: morphs.length,
      morphKeys: keysOf(morphs),
      ikTracks: ik.length,
      cameraKeys: keysOf([camera]),
      lightKeys: keysOf([light]),
    },
    bones: listed(bones),
    morphs: listed(morphs),
    diagnostics,
  };
  // A motion keys every bone once, and only those with more keys move.
  const moving = (list: typeof report.bones) =>
    list.filter(({ keys }) => keys > 1).map(({ name, keys }) => [name, `${keys} keys`]);
  const lines = [
    ...heading(report, modelName),
    `  ${report.seconds.toFixed(2)} s, to frame ${lastFrame}`,
    ...section('Bones that move', moving(report.bones)),
    ...section('Morphs that move', moving(report.morphs)),
  ];
  return { report, lines };
}

export function inspectPose(bytes: Uint8Array, file: string, encoding?: string): Inspection {
  const { modelName, bones, morphs, diagnostics } = readPose(bytes, { name: file, encoding });
  const report = {
    file,
    format: 'vpd',
    modelName,
    counts: { bones: bones.length, morphs: morphs.length },
    bones,
    morphs,
    diagnostics,
  };
  return { report, lines: heading(report, modelName) };
}
