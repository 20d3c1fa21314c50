import { signal } from '@preact/signals';
import { VMDLoader } from '@scope/mmd-three';
import { type Job, loadOptions } from '../tasks.ts';
import { PREFERS_STILLNESS, playing, seek } from '../viewer/clock.ts';
import type { Motion } from './choices.ts';
import type { Actor, Origin } from './members.ts';

/** Every motion and pose that has been opened. Any model can play any of them. */
export const motions = signal<readonly Motion[]>([]);

export function movesModels({ data }: Motion): boolean {
  return data.bones.length + data.morphs.length > 0;
}

/** Lip and face motions often hold one resting key for each bone. */
function movesBody({ data }: Motion): boolean {
  const isAnimated = ({ frames }: { frames: Uint32Array }) => frames.length > 1;
  return data.bones.some(isAnimated) || (data.bones.length > 0 && !data.morphs.some(isAnimated));
}

export async function loadMotion({ name, input, ...where }: Origin, job: Job): Promise<Motion> {
  const data = await new VMDLoader().parseAsync(input, { ...where, ...loadOptions(job, name) });
  const motion = { name, data };
  if (movesModels(motion)) motions.value = [...motions.value, motion];
  return motion;
}

/** A new dance or pose takes the place of all that played before. A face or lip motion joins the rest. */
export function giveMotions({ choices }: Actor, added: readonly Motion[]): void {
  const all = added.some(movesBody) ? added : [...choices.motions.value, ...added];
  const [bodies, faces] = [all.filter(movesBody), all.filter((motion) => !movesBody(motion))];
  // Later motions win, and a face file's resting bones must not stop the dance.
  const [withBones, withoutBones] = [true, false].map((has) =>
    faces.filter(({ data }) => data.bones.length > 0 === has),
  );
  choices.motions.value = [...withBones, ...bodies, ...withoutBones];
}

export function playFromStart(): void {
  seek(0);
  playing.value = !PREFERS_STILLNESS;
}
