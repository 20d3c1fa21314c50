import type { Source } from '@scope/mmd-core';
import { MMDError } from '@scope/mmd-formats';

/**
 * The path of the one file of a kind in a folder or ZIP. A dance is often packed with its camera and its lips, and any
 * choice among those would be a guess.
 */
export function onlyFile(source: Source, extensions: readonly string[], kind: string): string | undefined {
  const isOfKind = (path: string): boolean =>
    extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
  const paths = [...new Set(source.files)].filter(isOfKind);
  if (paths.length === 0 && source.noFileOf) throw source.noFileOf(extensions);
  if (paths.length <= 1) return paths[0];
  const names = JSON.stringify(paths.slice(0, 12));
  throw new MMDError('ambiguous-file', `There are ${paths.length} ${kind}, such as ${names}. Name one with \`entry\`.`);
}
