import { openAsBlob } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MMDError } from '@scope/mmd-formats';
import { type DiskEntry, diskEntry, listFolder, listFolderLazily } from './disk-listing.ts';
import { chooseArchive, listedSource } from './listed-source.ts';
import { missingFile, quote } from './paths.ts';
import { guarded } from './read.ts';
import { isZip } from './single-source.ts';
import type { Source, SourceOptions } from './source.ts';

/**
 * Opens a model file, a ZIP or a folder on disk. A model file's source is its own folder, which neither `..` nor a
 * symbolic link can leave.
 */
export async function openPath(path: string | URL, options: SourceOptions = {}): Promise<Source> {
  const given = typeof path === 'string' ? path : fileURLToPath(path);
  return guarded(given, options.signal, async () => {
    const location = await realpath(given).catch((error) => {
      throw error.code === 'ENOENT' ? missingFile(given, 'There is no such file or folder. Check the path.') : error;
    });
    const stats = await stat(location);
    if (stats.isDirectory()) {
      const listing = listFolder(location);
      const archive = chooseArchive(listing, options.entry);
      return archive ? openArchive(archive, options) : listedSource(listing, options.entry);
    }
    if (!stats.isFile()) throw new MMDError('invalid-source', `${quote(given)} is neither a file nor a folder.`);

    const file = diskEntry(basename(location), location);
    const start = await (await openAsBlob(location)).slice(0, 4).arrayBuffer();
    if (isZip(new Uint8Array(start))) return openArchive(file, options);
    return listedSource(listFolderLazily(dirname(location)), undefined, [file]);
  });
}

async function openArchive(file: DiskEntry, options: SourceOptions): Promise<Source> {
  const { openZip } = await import('./zip-source.ts');
  return openZip(await openAsBlob(file.location), file.open(file.path), options);
}
