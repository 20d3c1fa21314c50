import { MMDError } from '@scope/mmd-formats';
import { foundByName, missingFile, parseReference, quote, trimName } from './paths.ts';
import { readStream, sourceFile } from './read.ts';
import { isZip, singleSource } from './single-source.ts';
import type { ReadOptions, Source, SourceFile, SourceOptions } from './source.ts';

export async function openUrl(url: string, options: SourceOptions): Promise<Source> {
  const { file, find } = serverOf(url, options);
  const bytes = await file.read(options);
  if (!isZip(bytes)) return singleSource(prefetched(file, bytes), null, find);
  const { openZip } = await import('./zip-source.ts');
  return openZip(bytes, file, options);
}

/** Hands its bytes to the first read, and then lets go of them. */
function prefetched(file: SourceFile, bytes: Uint8Array | null): SourceFile {
  return sourceFile(file.name, file.key, async (options) => {
    const first = bytes;
    bytes = null;
    return first ?? file.read(options);
  });
}

/** The file at a URL, and a way to find those beside it. */
function serverOf(
  modelUrl: string,
  { request, resourcePath, resolveUrl = (url) => url }: SourceOptions,
): { file: SourceFile; find: Source['findFile'] } {
  // An app's router may change the page's address before the last read.
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  const absolute = (url: string): string => (page && URL.canParse(url, page) ? new URL(url, page).href : url);
  const folder = folderOf(resourcePath || modelUrl);
  const urlOf = (path: string): string => (folder ?? '') + path.split('/').map(escapeName).join('/');

  function find(reference: string): SourceFile {
    const { names, absolute: isAbsolute } = parseReference(reference);
    const path = names.map(trimName).join('/');
    const url = urlOf(path);
    const resolved = resolveUrl(url);
    if (!path || (folder === null && resolved === url)) {
      throw missingFile(reference, 'Load the model together with its textures: as a folder, a list of files or a ZIP.');
    }
    // Files that have been on a Mac may spell kana in the other normal form.
    const otherForms = new Set([path.normalize('NFC'), path.normalize('NFD')].filter((form) => form !== path));
    const file = remoteFile(url, resolved, [...otherForms].map(urlOf));
    return isAbsolute ? { ...file, diagnostic: foundByName(reference, url) } : file;
  }

  function remoteFile(url: string, resolved: string, alternatives: string[] = []): SourceFile {
    const name = /^data:/i.test(url) ? 'data: URL' : url;
    const key = absolute(resolved);
    return sourceFile(name, key, async (options) => {
      const init = { ...request, signal: options.signal };
      let response = await fetch(key, init);
      for (const alternative of alternatives) {
        if (response.status === 404) response = await fetch(absolute(resolveUrl(alternative)), init);
      }
      return readResponse(name, response, options);
    });
  }

  return { file: remoteFile(modelUrl, resolveUrl(modelUrl)), find };
}

/** As relative or absolute as the URL itself, and never ending inside its host. `null` if it can have no folder. */
function folderOf(url: string): string | null {
  if (/^(blob|data):/i.test(url)) return null;
  const path = url.trim().split(/[?#]/)[0].replaceAll('\\', '/');
  const isBareHost = /^(https?:\/*|\/{2,})[^/]+$/i.test(path);
  return isBareHost ? `${path}/` : path.slice(0, path.lastIndexOf('/') + 1);
}

/** Half a surrogate pair cannot be escaped. Static servers expect the punctuation that is legal in a path as it is. */
function escapeName(name: string): string {
  return encodeURI(name.replace(/\p{Cs}/gu, '\ufffd')).replace(/[?#:;]/g, encodeURIComponent);
}

async function readResponse(name: string, response: Response, options: ReadOptions): Promise<Uint8Array> {
  const { ok, status, headers, body } = response;
  if (ok) {
    // A compressed response's length counts other bytes than the ones that arrive.
    const total = headers.has('content-encoding') ? 0 : Number(headers.get('content-length')) || 0;
    return body ? readStream(name, body, total, options) : new Uint8Array();
  }
  body?.cancel().catch(() => {});
  if (status === 404) throw missingFile(name, 'The server answered 404. Check the name, and its letter case.');
  const message = `The server answered ${status} for ${quote(name)}. Check the URL and credentials.`;
  throw new MMDError('http-error', message, { cause: response });
}
