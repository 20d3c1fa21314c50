/**
 * Draws a model's head from five sides, without `showThrough` and then with it under three builders. It prints how many
 * pixels change: none should from behind, or once the helper is disposed. A wrong name lists the model's parts.
 *
 * Usage: check:stencil MODEL OUTPUT.png --parts NAME,NAME --through NAME,NAME [--size PIXELS]
 */
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { openPage } from '@scope/testkit/node';
import { savePicture } from './save-picture.ts';
import type { Sheet } from './stencil.page.ts';

const { values, positionals } = parseArgs({
  options: {
    parts: { type: 'string', default: '' },
    through: { type: 'string', default: '' },
    size: { type: 'string', default: '300' },
  },
  allowPositionals: true,
});
const [model, output] = positionals;
if (!output) throw new Error('Name the model, and the picture to write.');

const { call, close } = await openPage(join(import.meta.dirname, '..'), dirname(model));
try {
  const found = await readdir(dirname(model), { recursive: true });
  const paths = found.map((path) => path.replaceAll('\\', '/')).filter((path) => /\.\w+$/.test(path));
  const names = [values.parts.split(','), values.through.split(',')];
  const { lines, picture } = await call<Sheet>(
    '/src/stencil.page.ts',
    'drawSheet',
    basename(model),
    paths,
    ...names,
    Number(values.size),
  );
  console.log(lines.join('\n'));
  await savePicture(output, picture);
} finally {
  await close();
}
