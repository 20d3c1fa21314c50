import { MMDError } from '@scope/mmd-formats';
import type { ReadOptions, Source, SourceFile } from '../../source/source.ts';
import type { MaterialOverride } from './overrides.ts';
import { readOverrides } from './read-overrides.ts';

/**
 * Reads the overrides beside a source's model: for `box.fbx`, `box.MaterialOverrides.json` or else
 * `box.fbx.MaterialOverrides.json`. It gives none if there is no such file, and asks no server for one.
 */
export async function findOverrides(source: Source, options?: ReadOptions): Promise<MaterialOverride[]> {
  if (!source.files) return [];
  const { name } = source.model;
  for (const stem of [name.replace(/\.[^./]*$/, ''), name]) {
    const file = fileAt(source, `${stem}.MaterialOverrides.json`);
    if (file) return readOverrides(await file.read(options), file.name);
  }
  return [];
}

function fileAt(source: Source, path: string): SourceFile | undefined {
  try {
    return source.findFile(path);
  } catch (error) {
    if (error instanceof MMDError && error.code !== 'ambiguous-file') return undefined;
    throw error;
  }
}
