/**
 * Draws a posed character on a stage, and writes one sheet for each pack: the figure and the face, in each mode.
 * STAGE, POSE and each CHARACTER are paths under FOLDER.
 *
 * Usage: check:packs FOLDER OUTPUT STAGE POSE CHARACTER... [--packs none,soft-anime] [--modes raster,rt,pt,gi]
 *        [--views figure,face] [--size PIXELS] [--samples COUNT]
 */
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { openPage } from '@scope/testkit/node';
import { savePicture } from './save-picture.ts';

const PACKS = join(import.meta.dirname, '../../../packs');

const text = (value: string) => ({ type: 'string', default: value }) as const;
const { values, positionals } = parseArgs({
  options: {
    packs: text('none,soft-anime,hard-cel,ink-hatch'),
    modes: text('raster,rt,pt,gi'),
    views: text('figure,face'),
    size: text('256'),
    samples: text('16'),
  },
  allowPositionals: true,
});
const [folder, output, stage, pose, ...characters] = positionals;
if (!characters.length) throw new Error('Name the folder, one for the pictures, a stage, a pose and a character.');

async function filesOf(pack: string): Promise<[string, number[]][]> {
  const names = pack === 'none' ? [] : await readdir(join(PACKS, pack));
  return Promise.all(names.map(async (name) => [name, [...(await readFile(join(PACKS, pack, name)))]]));
}

const { call, close } = await openPage(join(import.meta.dirname, '..'), folder);
const PAGE = '/src/pack-pictures.page.ts';
try {
  for (const character of characters) {
    await call(PAGE, 'setScene', stage, character, pose);
    for (const pack of values.packs.split(',')) {
      const start = performance.now();
      const [modes, views] = [values.modes.split(','), values.views.split(',')];
      const sheet = await call<string>(
        PAGE,
        'drawSheet',
        await filesOf(pack),
        modes,
        views,
        +values.size,
        +values.samples,
      );
      await savePicture(join(output, `${basename(character)}--${pack}.png`), sheet);
      console.log(`${character}, ${pack}: ${((performance.now() - start) / 1000).toFixed(0)} s`);
    }
  }
} finally {
  await close();
}
