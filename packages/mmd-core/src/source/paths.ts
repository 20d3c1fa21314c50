import { type Diagnostic, MMDError } from '@scope/mmd-formats';

/** The names along a path, with either separator. `..` is left only at the start, where the path climbs out. */
export function splitPath(path: string): string[] {
  const names: string[] = [];
  for (const name of path.split(/[\\/]/)) {
    if (name === '..' && (names.at(-1) ?? '..') !== '..') names.pop();
    else if (name && name !== '.') names.push(name);
  }
  return names;
}

/** Windows ignores the dots and spaces that end a name, so models carry them unnoticed. */
export function trimName(name: string): string {
  let end = name.length;
  while (end > 0 && '. '.includes(name[end - 1])) end--;
  return name.slice(0, end) || name;
}

/** A path as a model gives it. Of an absolute one, which is its author's own, only the file name is of use. */
export function parseReference(path: string): { names: string[]; absolute: boolean } {
  const trimmed = path.replace(/^ +/, '');
  if (/^[a-z][a-z\d+.-]+:/i.test(trimmed) && !/^file:/i.test(trimmed)) throw outsideSource(path);
  const absolute = /^([a-z]+:|[\\/])/i.test(trimmed);
  const names = splitPath(trimmed.replace(/^[a-z]+:/i, ''));
  return { names: absolute ? names.slice(-1) : names, absolute };
}

/** Quoted, with control characters escaped, so that a name from a file stays text in a terminal. */
export function quote(name: string): string {
  return `"${name.slice(0, 300).replace(/\p{Cc}/gu, encodeURIComponent)}"`;
}

export function outsideSource(path: string): MMDError {
  return new MMDError(
    'path-outside-source',
    `${quote(path)} leads outside the model's source. Open a folder that holds both, or move the file beside the model.`,
  );
}

export function missingFile(path: string, detail: string): MMDError {
  return new MMDError('missing-file', `${quote(path)} is missing. ${detail}`);
}

export function foundByName(path: string, found: string): Diagnostic {
  return { code: 'found-by-name', message: `${quote(found)} stands in for ${quote(path)}, as it has the same name.` };
}
