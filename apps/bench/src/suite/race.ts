import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import type { Measures } from '../pages/measures.ts';
import type { Character } from './characters.ts';
import { figure, geometricMean, markdownTable, median } from './figures.ts';
import type { Site } from './site.ts';
import { type Entry, type Figures, MEASURES, TRIALS } from './trials.ts';
import { Visit } from './visit.ts';

export const CONTENDERS: string[] = ['ours', 'babylon', 'r171'];

export interface RaceOptions extends Pick<Entry, 'clock' | 'danceUrl'> {
  trials: string[];
  rounds: number;
  /** A folder for each contender's first frames. */
  pictures?: string;
}

type Result = { character: Character; contender: string; figures: Figures };

function takesPart(trial: string, contender: string, { url }: Character, place: number, round: number): boolean {
  // A dance is slow to set up, and is a median of batches already: every other character dances, once.
  if (trial === 'dance') return round === 0 && place % 2 === 0;
  if (trial === 'read') return /\.pmx$/i.test(url);
  // r171 has no load without materials.
  return trial !== 'bare' || contender !== 'r171';
}

/** Runs the trials with the contenders in turns, and returns the tables of their medians. */
export async function race(
  browser: Browser,
  site: Site,
  characters: Character[],
  options: RaceOptions,
): Promise<string[]> {
  const results: Result[] = [];
  const run = (trial: string, character: Character, contender: string) =>
    Visit.open<Measures, Figures>(browser, site.urlOf(`${contender}/index.html`), (visit) => {
      const savePicture = async (): Promise<void> => {
        if (!options.pictures) return;
        const file = join(options.pictures, `${character.name.replaceAll('/', '--')}-${contender}.png`);
        await mkdir(options.pictures, { recursive: true });
        await writeFile(file, (await visit.call('picture')).split(',')[1], 'base64');
      };
      return TRIALS[trial]({ ...options, visit, character, savePicture });
    });

  for (let round = 0; round < options.rounds; round++) {
    const turns = CONTENDERS.map((_, i) => CONTENDERS[(i + round) % CONTENDERS.length]);
    for (const [place, character] of characters.entries()) {
      console.error(`Round ${round + 1}: ${JSON.stringify(character.name)}`);
      for (const trial of options.trials) {
        for (const contender of turns.filter((contender) => takesPart(trial, contender, character, place, round))) {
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
  return tablesOf(results, characters);
}

function tablesOf(results: Result[], characters: Character[]): string[] {
  const summary: string[][] = [];
  const details = characters.map(({ name }) => [name]);
  const titles: string[] = [];
  for (const [measure, { title, target }] of Object.entries(MEASURES)) {
    const rows = characters.map((character) =>
      CONTENDERS.map((contender) => {
        const own = results.filter((result) => result.character === character && result.contender === contender);
        return median(own.flatMap(({ figures }) => figures[measure as keyof Figures] ?? []));
      }),
    );
    const compared = rows.filter(([ours, babylon]) => ours / babylon > 0);
    if (compared.length === 0) continue;
    const means = CONTENDERS.map((_, column) => geometricMean(compared.map((row) => row[column])));
    const worst = Math.max(...compared.map(([ours, babylon]) => ours / babylon));
    summary.push([title, ...[...means, means[0] / means[1], worst, target].map(figure)]);
    titles.push(title);
    for (const [i, [ours, babylon]] of rows.entries()) details[i].push(`${figure(ours)} / ${figure(babylon)}`);
  }
  return [
    markdownTable(
      ['geometric mean', 'ours', 'babylon-mmd', 'three r171', 'ours ÷ babylon-mmd', 'worst model', 'target'],
      summary,
    ),
    markdownTable(['ours / babylon-mmd', ...titles], details),
  ];
}
