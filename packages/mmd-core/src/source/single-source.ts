import type { Source, SourceFile } from './source.ts';

/** A source that was given as one model, and has a way to find what lies beside it. */
export function singleSource(model: SourceFile, files: Source['files'], find: Source['findFile']): Source {
  return {
    models: [model.name],
    model,
    files,
    findFile: find,
    findTexture: find,
    readTexture: async (path, options) => find(path).read(options),
  };
}

export function isZip(start: Uint8Array): boolean {
  // "PK", then the mark of a first entry or of an empty archive's end.
  return start[0] === 0x50 && start[1] === 0x4b && (start[2] === 3 || start[2] === 5);
}
