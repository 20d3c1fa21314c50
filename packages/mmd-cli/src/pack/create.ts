import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { cannotWrite } from '../files.ts';
import { starterFiles } from './starter.ts';

/** Writes a starter pack, and returns its files' names. It replaces nothing, and a failure leaves none of them. */
export async function createPack(folder: string): Promise<string[]> {
  const files = starterFiles(basename(resolve(folder)));
  const held = await readdir(folder).catch(() => []);
  if (held.some((name) => !name.startsWith('.'))) throw cannotWrite(folder, 'it is not empty. Give a new folder.');
  const written: string[] = [];
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      written.push(join(folder, name));
      await writeFile(join(folder, name), text, { flag: 'wx' });
    }
  } catch (error) {
    await Promise.allSettled(written.map((path) => rm(path)));
    throw cannotWrite(folder, error);
  }
  return Object.keys(files);
}
