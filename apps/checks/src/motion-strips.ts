/**
 * Draws each model under a folder through a dance with physics, as a strip of frames to look at: the dance at four
 * frames a second, then the frames just after a seek, a stall and a loop, and the hair at rest.
 *
 * Usage: check:strips FOLDER DANCE OUTPUT [PATTERN], where DANCE is a path inside FOLDER
 */
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { openPage } from '@scope/testkit/node';
import { savePicture } from './save-picture.ts';

const [folder, dance, output, pattern = ''] = process.argv.slice(2);
if (!output) throw new Error('Name the folder of models, a dance inside it, and a folder for the pictures.');

const files = (await readdir(folder, { recursive: true })).map((path) => path.replaceAll('\\', '/')).sort();
const { call, close } = await openPage(join(import.meta.dirname, '..'), folder);
try {
  for (const path of files.filter((file) => /\.(pmx|pmd)$/i.test(file) && new RegExp(pattern).test(file))) {
    const beside = files.filter((file) => dirname(file).startsWith(dirname(path)) && /\.\w+$/.test(file));
    const picture = await call<string>('/src/motion-strips.page.ts', 'drawStrip', path, beside, dance);
    await savePicture(join(output, `${path.replaceAll('/', '--')}.png`), picture);
    console.log(path);
  }
} finally {
  await close();
}
