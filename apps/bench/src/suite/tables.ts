import type { Character } from './characters.ts';
import { figure, geometricMean, markdownTable, median } from './figures.ts';
import { type Figures, MEASURES, SPARE_DRAWS } from './trials.ts';

/** Each contender's page, and its title. */
export const CONTENDERS: Record<string, string> = {
  ours: 'ours',
  babylon: 'babylon-mmd',
  r171: 'three r171',
  stock: 'three alone',
};

export interface Result {
  character: Character;
  contender: string;
  figures: Figures;
}

/** `NaN` for what was not measured. */
type Lookup = (character: Character, contender: string, measure: keyof Figures) => number;

function comparisonTables(medianOf: Lookup, characters: Character[], contenders: string[]): string[] {
  const pair = contenders.filter((contender) => contender === 'ours' || contender === 'babylon');
  const summary: string[][] = [];
  const details = characters.map(({ name }) => [name]);
  for (const [name, { title, target = Number.NaN, worstTarget = Number.NaN }] of Object.entries(MEASURES)) {
    const of = (character: Character, contender: string) => medianOf(character, contender, name as keyof Figures);
    const compared = characters.filter((character) =>
      pair.every((contender) => !Number.isNaN(of(character, contender))),
    );
    const means = contenders.map((contender) => geometricMean(compared.map((character) => of(character, contender))));
    if (means.every(Number.isNaN)) continue;
    const ratios = compared.map((character) => of(character, 'ours') / of(character, 'babylon'));
    summary.push([title, ...[...means, geometricMean(ratios), target, Math.max(...ratios), worstTarget].map(figure)]);
    for (const [i, character] of characters.entries()) {
      details[i].push(pair.map((contender) => figure(of(character, contender))).join(' / '));
    }
  }
  if (summary.length === 0) return [];
  const titles = contenders.map((contender) => CONTENDERS[contender]);
  const pairTitle = pair.map((contender) => CONTENDERS[contender]).join(' / ');
  return [
    markdownTable(['geometric mean', ...titles, 'ours ÷ babylon-mmd', 'target', 'worst model', 'target'], summary),
    markdownTable([pairTitle, ...summary.map(([title]) => title)], details),
  ];
}

function drawTable(medianOf: Lookup, characters: Character[]): string {
  const rows = characters.map((character) => {
    const { length } = character.visibleParts;
    const [ours, babylon] = ['ours', 'babylon'].map((contender) => medianOf(character, contender, 'draws') || '–');
    return [character.name, length, ours, length + SPARE_DRAWS, babylon].map(String);
  });
  return markdownTable(['draws', 'visible parts', 'ours, both shadows', 'target', 'babylon-mmd, shadow map'], rows);
}

/** The means over all characters, each character's own figures, and the draws. */
export function tablesOf(results: Result[], characters: Character[], contenders: string[]): string[] {
  const medianOf: Lookup = (character, contender, measure) => {
    const own = results.filter((result) => result.character === character && result.contender === contender);
    return median(own.flatMap(({ figures }) => figures[measure] ?? []));
  };
  const tables = comparisonTables(medianOf, characters, contenders);
  return results.some(({ figures }) => figures.draws) ? [...tables, drawTable(medianOf, characters)] : tables;
}
