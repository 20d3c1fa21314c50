import { CHARACTER_URL, DANCE_URL, POSE_URL, SAMPLE_PARTS, STAGE_URL } from 'virtual:bundled-files';
import { computed } from '@preact/signals';
import type { Optics } from '@scope/mmd-three/packs';
import type { Job } from '../tasks.ts';
import { frameScene } from '../viewer/framing.ts';
import { addMember, cast } from './cast.ts';
import type { Motion } from './choices.ts';
import { loadDyeMask, PALETTES } from './costume.ts';
import { loadActor } from './members.ts';
import { loadMotion, playFromStart } from './motions.ts';

const memberFrom = (url: string) => computed(() => cast.value.find(({ origin }) => origin.input === url));

export const sampleCharacter = memberFrom(CHARACTER_URL);
export const sampleRoom = memberFrom(STAGE_URL);

const ROOM_OPTICS: Record<string, Partial<Optics>> = { mirror: { reflectivity: 1 }, glass: { ior: 1.5 } };

let dance: Motion | undefined;

export async function showSample(job: Job): Promise<void> {
  if (sampleCharacter.value) return;
  const [actor] = await Promise.all([loadActor({ name: 'Stella', input: CHARACTER_URL }, job), loadDyeMask()]);
  if (!dance) {
    dance = await loadMotion({ name: 'Stella’s dance', input: DANCE_URL }, job);
    await loadMotion({ name: 'Stella’s pose', input: POSE_URL }, job);
  }
  const { choices, figure } = actor;
  const indicesOf = (names: string[]) =>
    figure.value.model.parts.flatMap(({ name, index }) => (names.includes(name) ? index : []));
  choices.costume.value = PALETTES.Stella;
  choices.eyes.value = indicesOf(SAMPLE_PARTS.eyes);
  choices.hair.value = indicesOf(SAMPLE_PARTS.fringe);
  choices.motions.value = [dance];
  addMember(actor);
  frameScene();
  playFromStart();
}

export async function showSampleRoom(job: Job): Promise<void> {
  if (sampleRoom.value) return;
  const [room, { setOptics }] = await Promise.all([
    loadActor({ name: 'Star room', input: STAGE_URL }, job),
    import('@scope/mmd-three/packs'),
  ]);
  // Again after a change of renderer, which loads the model afresh.
  room.figure.subscribe(({ model }) => {
    for (const part of model.parts) if (part.name in ROOM_OPTICS) setOptics(part, ROOM_OPTICS[part.name]);
  });
  addMember(room);
  frameScene();
}
