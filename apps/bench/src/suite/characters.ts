import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MMDError, readModel } from '@scope/mmd-formats';
import { sampleCharacter } from '@scope/sample';
import { generatedModel } from './generated-model.ts';
import type { Site } from './site.ts';

export interface Character {
  name: string;
  url: string;
  bytes: number;
}

function isCharacter(bytes: Uint8Array): boolean {
  try {
    const { bones } = readModel(bytes);
    return ['頭', '左足ＩＫ'].every((name) => bones.some((bone) => bone.name === name));
  } catch (error) {
    if (error instanceof MMDError) return false;
    throw error;
  }
}

/** Serves a folder. Gives the largest character of each folder in it, largest first: the rest are mostly variants. */
export async function charactersIn(site: Site, folder: string, pattern: RegExp): Promise<Character[]> {
  await site.addFolder('models', folder);
  const largest = new Map<string, Character>();
  for (const path of (await readdir(folder, { recursive: true })).map((path) => path.replaceAll('\\', '/')).sort()) {
    if (!/\.pm[xd]$/i.test(path) || !pattern.test(path)) continue;
    const bytes = await readFile(join(folder, path));
    if (bytes.length <= (largest.get(dirname(path))?.bytes ?? 0) || !isCharacter(bytes)) continue;
    largest.set(dirname(path), { name: path, url: site.urlOf(`models/${path}`), bytes: bytes.length });
  }
  return [...largest.values()].sort((a, b) => b.bytes - a.bytes);
}

/** Serves a model's files, the model first. */
export function serveModel(site: Site, name: string, files: { path: string; bytes: Uint8Array }[]): Character {
  for (const { path, bytes } of files) site.add(`generated/${name}/${path}`, bytes);
  return { name, url: site.urlOf(`generated/${name}/${files[0].path}`), bytes: files[0].bytes.length };
}

export function generatedCharacters(site: Site): Character[] {
  return [serveModel(site, 'sample character', sampleCharacter()), serveModel(site, 'usual size', generatedModel(1))];
}
