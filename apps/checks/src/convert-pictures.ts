/**
 * Draws each model under a folder beside its GLB, which the browser converts and stock GLTFLoader loads. The top row of
 * a sheet is ours (the Physical builder, or PbrSceneLoader) and the bottom row the GLB: at rest, close up, and in motion.
 * It prints the share of the model's pixels that differ in each view, apart from what folding sphere maps changes.
 *
 * Usage: check:convert-pictures FOLDER OUTPUT [PATTERN] [--motion PATH_IN_FOLDER.vmd] [--seconds 20] [--size PIXELS]
 */
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openPage } from '@scope/testkit/node';
import type { Comparison, ComparisonOptions } from './convert-pictures.page.ts';
import { savePicture } from './save-picture.ts';

const { values, positionals } = parseArgs({
  options: {
    motion: { type: 'string' },
    seconds: { type: 'string', default: '20' },
    size: { type: 'string', default: '256' },
  },
  allowPositionals: true,
});
const [folder, output, pattern = ''] = positionals;
if (!output) throw new Error('Name the folder of models, and one for the pictures.');

const options: ComparisonOptions = {
  motion: values.motion,
  seconds: Number(values.seconds),
  size: Number(values.size),
};
const all = (await readdir(folder, { recursive: true })).map((path) => path.replaceAll('\\', '/')).sort();
const { call, close } = await openPage(join(import.meta.dirname, '..'), folder);
try {
  for (const path of all.filter((name) => /\.(pmx|pmd|bpmx|zip|fbx|gltf|glb)$/i.test(name) && name.match(pattern))) {
    const top = path.slice(0, path.lastIndexOf('/') + 1);
    const images = all.filter((name) => name.startsWith(top) && /\.(?!pm[xd]|zip|fbx|glb|vmd)\w+$/i.test(name));
    const { summary, picture } = await call<Comparison>(
      '/src/convert-pictures.page.ts',
      'compare',
      path,
      images,
      options,
    );
    console.log(`${path}: ${summary}`);
    if (picture) await savePicture(join(output, `${path.replaceAll('/', '--')}.png`), picture);
  }
} finally {
  await close();
}
