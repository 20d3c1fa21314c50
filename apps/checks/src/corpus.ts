/**
 * Draws every model and ZIP under a folder, and writes one sheet of pictures for each: a row for each builder, with the
 * front, the side, a view in self-shadow, and the face. It prints diagnostics, and how many pixels the default render
 * method changes against MMD's own.
 *
 * Usage: check:corpus FOLDER OUTPUT [PATTERN] [--toon] [--webgpu] [--size PIXELS]
 */
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openPage } from '@scope/testkit/node';
import type { Sheet } from './corpus.page.ts';
import { savePicture } from './save-picture.ts';

const { values, positionals } = parseArgs({
  options: {
    toon: { type: 'boolean', default: false },
    webgpu: { type: 'boolean', default: false },
    size: { type: 'string', default: '400' },
  },
  allowPositionals: true,
});
const [folder, output, pattern = ''] = positionals;
if (!output) throw new Error('Name the folder of models, and one for the pictures.');

const files = (await readdir(folder, { recursive: true })).map((path) => path.replaceAll('\\', '/')).sort();
const models = files.filter((path) => /\.(pmx|pmd|bpmx|zip)$/i.test(path) && new RegExp(pattern).test(path));
const { call, close } = await openPage(join(import.meta.dirname, '..'), folder, values);
try {
  for (const path of models) {
    const top = path.slice(0, path.lastIndexOf('/') + 1);
    const beside = /\.zip$/i.test(path) ? [path] : files.filter((file) => file.startsWith(top) && /\.\w+$/.test(file));
    const sheet = await call<Sheet>('/src/corpus.page.ts', 'drawSheet', path, beside, Number(values.size), values.toon);
    console.log(`${path}: ${sheet.summary}`);
    for (const { code, message } of sheet.diagnostics) console.log(`    ${code}: ${JSON.stringify(message)}`);
    if (sheet.picture) await savePicture(join(output, `${path.replaceAll('/', '--')}.png`), sheet.picture);
  }
} finally {
  await close();
}
