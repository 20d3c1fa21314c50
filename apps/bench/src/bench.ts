/**
 * Measures loading, frames and memory beside babylon-mmd and three r171's MMDLoader, and prints Markdown tables. It
 * races the characters under FOLDER, or generated ones. docs/performance.md gives the method.
 *
 * Usage: bench [FOLDER] [--rounds 3] [--models 6] [--filter PATTERN] [--contenders ours,babylon,r171,stock]
 *              [--measures load,bare,read,draws,dance,shadows,growth] [--cpu] [--gpu]
 *              [--pictures FOLDER] [--profiles FOLDER]
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { sampleDance } from '@scope/sample';
import { charactersIn, generatedCharacters, MIN_VERTICES } from './suite/characters.ts';
import { growth } from './suite/growth.ts';
import { race } from './suite/race.ts';
import { Site } from './suite/site.ts';
import { CONTENDERS } from './suite/tables.ts';
import { TRIALS } from './suite/trials.ts';
import { launch } from './suite/visit.ts';

const KNOWN = [...Object.keys(TRIALS), 'growth'];

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    models: { type: 'string', default: '6' },
    filter: { type: 'string', default: '' },
    contenders: { type: 'string', default: Object.keys(CONTENDERS).join() },
    measures: { type: 'string', default: KNOWN.join() },
    cpu: { type: 'boolean', default: false },
    gpu: { type: 'boolean', default: false },
    pictures: { type: 'string' },
    profiles: { type: 'string' },
  },
  allowPositionals: true,
});
const [folder] = positionals;
const [rounds, models] = [values.rounds, values.models].map(Number);
const measures = values.measures.split(',');
const contenders = values.contenders.split(',');
const trials = measures.filter((name) => name in TRIALS);
if (!(rounds >= 1 && models >= 1)) throw new Error('--rounds and --models take a number, 1 or more.');
if (!measures.every((name) => KNOWN.includes(name))) throw new Error(`--measures takes some of ${KNOWN}.`);
if (!contenders.every((name) => Object.hasOwn(CONTENDERS, name))) {
  throw new Error(`--contenders takes some of ${Object.keys(CONTENDERS)}.`);
}

const site = new Site();
await site.listen();
const browser = await launch(values.gpu);
try {
  const drawnBy = values.gpu ? 'the GPU, if Chromium finds one' : 'SwiftShader';
  const medians = `${values.cpu ? 'CPU' : 'wall'} time, medians of ${rounds}`;
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()} on ${drawnBy}; ${medians}.`);
  if (trials.length > 0) {
    const pattern = new RegExp(values.filter, 'i');
    const found = folder ? await charactersIn(site, folder, pattern) : generatedCharacters(site);
    const characters = found.slice(0, models);
    if (characters.length === 0)
      throw new Error(`${folder} holds no PMX character of ${MIN_VERTICES} vertices that matches.`);
    const { pictures, profiles } = values;
    for (const contender of contenders) await site.addPage(contender, { readable: !!profiles });
    site.add('dance.vmd', sampleDance());
    const clock = values.cpu ? 'cpu' : 'wall';
    const options = {
      contenders,
      trials,
      rounds,
      clock,
      danceUrl: site.urlOf('dance.vmd'),
      pictures,
      profiles,
    } as const;
    for (const table of await race(browser, site, characters, options)) console.log(`\n${table}`);
  }
  if (measures.includes('growth')) {
    await site.addPage('growth');
    console.log(`\n${await growth(browser, site, rounds)}`);
  }
} finally {
  await browser.close();
  site.close();
}
