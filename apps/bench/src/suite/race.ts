import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import type { Measures } from '../pages/measures.ts';
import type { Character } from './characters.ts';
import type { Site } from './site.ts';
import { type Result, tablesOf } from './tables.ts';
import { type Entry, type Figures, TRIALS } from './trials.ts';
import { Visit } from './visit.ts';

export interface RaceOptions extends Pick<Entry, 'clock' | 'danceUrl'> {
  contenders: string[];
  trials: string[];
  rounds: number;
  /** A folder for each contender's first frames. */
  pictures?: string;
  /** A folder for a CPU profile of each trial. */
  profiles?: string;
}

/** r171 has no load without materials, and no shadow flags for each part. */
const NOT_FOR_R171 = ['bare', 'draws', 'shadows'];

function takesPart(trial: string, contender: string, round: number): boolean {
  // A count does not vary.
  if (round > 0 && trial === 'draws') return false;
  return contender === 'stock' ? trial === 'dance' : contender !== 'r171' || !NOT_FOR_R171.includes(trial);
}

async function save(folder: string, name: string, contents: string | Uint8Array): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name.replaceAll('/', '--')), contents);
}

/** Runs the trials with the contenders in turns, and returns the tables of their medians. */
export async function race(
  browser: Browser,
  site: Site,
  characters: Character[],
  options: RaceOptions,
): Promise<string[]> {
  const results: Result[] = [];
  const { contenders, pictures, profiles } = options;
  const run = (trial: string, character: Character, contender: string) =>
    Visit.open<Measures, Figures>(browser, site.urlOf(`${contender}/index.html`), async (visit) => {
      const name = `${character.name}-${trial}-${contender}`;
      const savePicture = async (): Promise<void> => {
        if (!pictures) return;
        await save(pictures, `${name}.png`, Buffer.from((await visit.call('picture')).split(',')[1], 'base64'));
      };
      const measure = () => TRIALS[trial]({ ...options, visit, character, savePicture });
      if (!profiles) return measure();
      const { result, profile } = await visit.profiled(measure);
      await save(profiles, `${name}.cpuprofile`, profile);
      return result;
    });

  for (let round = 0; round < options.rounds; round++) {
    const turns = contenders.map((_, i) => contenders[(i + round) % contenders.length]);
    for (const character of characters) {
      console.error(`Round ${round + 1}: ${JSON.stringify(character.name)}`);
      for (const trial of options.trials) {
        for (const contender of turns.filter((contender) => takesPart(trial, contender, round))) {
          const figures = await run(trial, character, contender).catch((error) => {
            if (contender === 'ours') throw error;
            console.error(`  ${contender} is left out: ${JSON.stringify(error.message.split('\n')[0])}`);
            return {};
          });
          results.push({ character, contender, figures });
        }
      }
    }
  }
  return tablesOf(results, characters, contenders);
}
