import type { Measures } from '../pages/measures.ts';
import type { Character } from './characters.ts';
import { median } from './figures.ts';
import type { Visit } from './visit.ts';

type Measure =
  | 'firstFrame'
  | 'firstRead'
  | 'laterRead'
  | 'secondLoad'
  | 'bareLoad'
  | 'longestTask'
  | 'oneDancer'
  | 'tenDancers'
  | 'memory';

/** Each measure's title, and the most that our figure may be of babylon-mmd's. */
export const MEASURES: Record<Measure, { title: string; target: number }> = {
  firstFrame: { title: 'URL to a finished first frame, ms', target: 1 / 2 },
  firstRead: { title: 'reading PMX bytes, the first time, ms/MB', target: 1 / 5 },
  laterRead: { title: 'reading PMX bytes, again and again, ms/MB', target: 1 / 5 },
  secondLoad: { title: 'second load through the same builder, ms', target: 1 / 3 },
  bareLoad: { title: 'load with the null builder, ms', target: 1 / 3 },
  longestTask: { title: 'longest task until the load resolves, ms', target: 1 / 5 },
  oneDancer: { title: 'CPU time of a frame, 1 dancer, ms', target: 1 / 2 },
  tenDancers: { title: 'CPU time of a frame, 10 dancers, ms', target: 1 / 2 },
  memory: { title: 'heap, buffers and textures, MB', target: 0.7 },
};

export type Figures = Partial<Record<Measure, number>>;

export interface Entry {
  visit: Visit<Measures>;
  character: Character;
  danceUrl: string;
  /** With `'cpu'`, loads are timed in CPU time, which other programs disturb less. */
  clock: 'wall' | 'cpu';
  savePicture(): Promise<void>;
}

const WARM_UP_FRAMES = 300;
const BATCHES = 5;
const FRAMES_PER_BATCH = 60;

async function timeOf({ visit, clock }: Entry, work: () => Promise<number>): Promise<number> {
  return clock === 'cpu' ? visit.browserTime(work) : work();
}

async function load(entry: Entry): Promise<Figures> {
  const { visit, character, clock } = entry;
  const bytes = async (): Promise<number> => (await visit.heapBytes()) + (await visit.call('graphicsBytes'));
  const before = await bytes();
  let firstFrame = 0;
  const longestTask = await visit.longestTask(async () => {
    firstFrame = await timeOf(entry, () => visit.call('firstFrame', character.url));
  }, clock);
  await entry.savePicture();
  if (!(await visit.call('frameIsFinished'))) throw new Error('Its first frame is blank or unfinished.');
  const memory = ((await bytes()) - before) / 1e6;
  const secondLoad = await timeOf(entry, () => visit.call('load', character.url));
  return { firstFrame, longestTask, memory, secondLoad };
}

async function bare(entry: Entry): Promise<Figures> {
  return { bareLoad: await timeOf(entry, () => entry.visit.call('load', entry.character.url, true)) };
}

async function read({ visit, character }: Entry): Promise<Figures> {
  const [firstRead, ...later] = (await visit.call('reads', character.url)).map(
    (time) => time / (character.bytes / 1e6),
  );
  return { firstRead, laterRead: median(later) };
}

async function dance({ visit, character, danceUrl }: Entry): Promise<Figures> {
  const frameTime = async (dancers: number): Promise<number> => {
    await visit.call('addDancers', character.url, danceUrl, dancers);
    await visit.call('dance', WARM_UP_FRAMES / dancers);
    const frames = FRAMES_PER_BATCH / dancers;
    const times: number[] = [];
    while (times.length < BATCHES) times.push(await visit.mainThreadTime(() => visit.call('dance', frames)));
    return median(times) / frames;
  };
  return { oneDancer: await frameTime(1), tenDancers: await frameTime(10) };
}

/** Each takes a fresh page. */
export const TRIALS: Record<string, (entry: Entry) => Promise<Figures>> = { load, bare, read, dance };
