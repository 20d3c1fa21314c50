import { MMDError } from '@scope/mmd-formats';
import { type Entry, fileNameOf, fold, isModelPath, type Listing } from './listing.ts';
import { foundByName, missingFile, outsideSource, parseReference, quote, splitPath } from './paths.ts';
import type { Source, SourceFile } from './source.ts';

const NAMES_IN_MESSAGE = 12;

/** `models` spares a listing that is slow to walk from being searched for them. */
export function listedSource(listing: Listing, entryPath?: string, models: Entry[] = modelsOf(listing)): Source {
  const chosen = (): Entry => {
    const entry = entryPath === undefined ? models[0] : findEntry(listing, entryPath);
    if (entry) return entry;
    const wanted = entryPath === undefined ? '.pmx, .pmd or .bpmx file' : `entry ${quote(entryPath)}`;
    const held = contentsOf(listing, models.length > 0 ? models : listing.entries);
    throw new MMDError('no-model', `There is no ${wanted} in ${listing.name}. ${held} Name a model with \`entry\`.`);
  };
  const findTexture = (path: string): SourceFile => {
    // A set of textures with no model can still be searched, from its top.
    const folder = entryPath === undefined && models.length === 0 ? [] : splitPath(chosen().path).slice(0, -1);
    return find(listing, folder, path, true);
  };
  return {
    models: models.map(({ path }) => path),
    get model() {
      return open(chosen());
    },
    get files() {
      return listing.entries.map(({ path }) => path);
    },
    irregularNames: listing.irregularNames,
    findFile: (path) => find(listing, [], path, false),
    findTexture,
    readTexture: async (path, options) => findTexture(path).read(options),
  };
}

/** The ZIP to open in place of a listing: its only one, if it has no model of its own and `entry` is not in it. */
export function chooseArchive<T extends Entry>(listing: Listing<T>, entryPath?: string): T | undefined {
  const { entries } = listing;
  if (entries.some(({ path }) => isModelPath(path))) return undefined;
  if (entryPath !== undefined && findEntry(listing, entryPath)) return undefined;
  const archives = entries.filter(({ path }) => fold(path).endsWith('.zip'));
  return archives.length === 1 ? archives[0] : undefined;
}

/** Accessories and old versions tend to be smaller than the main model, or in a subfolder. */
function modelsOf({ entries }: Listing): Entry[] {
  const depth = ({ path }: Entry): number => path.split('/').length;
  return entries
    .filter(({ path }) => isModelPath(path))
    .sort((a, b) => depth(a) - depth(b) || b.size - a.size || (a.path < b.path ? -1 : 1));
}

function findEntry(listing: Listing, entryPath: string): Entry | undefined {
  const path = splitPath(entryPath).join('/');
  return atPath(listing, path) ?? (path.includes('/') ? undefined : only(path, listing.withName(path)));
}

function find(listing: Listing, folder: string[], reference: string, orByName: boolean): SourceFile {
  const { names, absolute } = parseReference(reference);
  const target = splitPath([...folder, ...names].join('/'));
  const path = target.join('/');
  const leaves = target[0] === '..';
  const inPlace = leaves ? undefined : atPath(listing, path);
  if (inPlace && !absolute) return open(inPlace);

  const namesake = inPlace ?? (orByName ? only(reference, listing.withName(fileNameOf(path))) : undefined);
  if (namesake) return { ...open(namesake), diagnostic: foundByName(reference, namesake.path) };
  if (leaves) throw outsideSource(reference);
  const extension = fold(path).slice(fold(path).lastIndexOf('.'));
  const alike = listing.entries.filter((entry) => entry.path.toLowerCase().endsWith(extension));
  const held = contentsOf(listing, alike.length > 0 ? alike : listing.entries);
  throw missingFile(reference, `Add it to ${listing.name}, or correct the path. ${held}`);
}

function atPath(listing: Listing, path: string): Entry | undefined {
  const matches = listing.atPath(path);
  const exact = matches.filter((entry) => entry.path === path);
  return only(path, exact.length > 0 ? exact : matches);
}

function only(wanted: string, matches: readonly Entry[]): Entry | undefined {
  if (matches.length <= 1) return matches[0];
  const message = `${quote(wanted)} could mean ${namesOf(matches)}. Give its exact path, or remove the wrong files.`;
  throw new MMDError('ambiguous-file', message);
}

function open(entry: Entry): SourceFile {
  return entry.open(entry.path);
}

function contentsOf({ advice }: Listing, entries: readonly Entry[]): string {
  return `Among its files: ${namesOf(entries) || 'none'}.${advice ? ` ${advice}` : ''}`;
}

function namesOf(entries: readonly Entry[]): string {
  const names = entries.slice(0, NAMES_IN_MESSAGE).map(({ path }) => quote(path));
  return names.join(', ') + (entries.length > names.length ? ` and ${entries.length - names.length} more` : '');
}
