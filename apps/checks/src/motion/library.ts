import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { openSource } from '@scope/mmd-core';
import { MMDError, type MotionData, readModel, readMotion } from '@scope/mmd-formats';
import { MMDLoader, type MMDModel } from '@scope/mmd-three';

export interface Item {
  name: string;
  bytes: Uint8Array;
}

export interface Dance extends Item {
  motion: MotionData;
}

const HUMANOID_BONES = ['頭', '左足ＩＫ', '左ひざ'];
/** Thirty seconds of a moving foot tell a dance from a pose, a face or a camera. */
const DANCE_FRAMES = 900;

function unlessMalformed<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof MMDError) return null;
    throw error;
  }
}

/** The humanoids under a folder whose names match, those in ZIPs too, and its dances. */
export async function readLibrary(folder: string, pattern = ''): Promise<{ humanoids: Item[]; dances: Dance[] }> {
  const humanoids: Item[] = [];
  const dances: Dance[] = [];
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    const isMotion = /\.vmd$/i.test(path);
    if (!isMotion && !(/\.(pmx|pmd|zip)$/i.test(path) && new RegExp(pattern).test(path))) continue;
    const file = new Uint8Array(await readFile(join(folder, path)));
    if (isMotion) {
      const motion = unlessMalformed(() => readMotion(file));
      const frames = motion?.bones.find(({ name }) => name === '左足ＩＫ')?.frames.at(-1) ?? 0;
      if (motion && frames > DANCE_FRAMES) dances.push({ name: basename(path), bytes: file, motion });
      continue;
    }
    const source = await openSource(file);
    for (const entry of source.models) {
      const bytes = await (await openSource(file, { entry })).model.read();
      const names = unlessMalformed(() => readModel(bytes))?.bones.map(({ name }) => name);
      const name = /\.zip$/i.test(path)
        ? `${basename(path)}: ${basename(entry)}`
        : path.split(/[\\/]/).slice(-2).join('/');
      if (HUMANOID_BONES.every((bone) => names?.includes(bone))) humanoids.push({ name, bytes });
    }
  }
  return { humanoids, dances };
}

export function loadBare({ bytes }: Item): Promise<MMDModel> {
  return new MMDLoader().setMaterialBuilder(null).parseAsync(bytes);
}
