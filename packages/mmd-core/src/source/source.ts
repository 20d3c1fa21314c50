/** A file that a source holds, not yet read. */
export interface SourceFile {
  /** Its URL, or its path in the folder or archive. */
  readonly name: string;
  /** Equal for the same file however often its source is opened, and never for two different files. Caches use it. */
  readonly key: string;
  read(options?: ReadOptions): Promise<Uint8Array>;
}

export interface ReadOptions {
  signal?: AbortSignal;
  /** Bytes so far, and in all. `total` is 0 while it is unknown. */
  onProgress?: (loaded: number, total: number) => void;
}

/** A URL, an archive or a set of files: its models, and the textures beside them. */
export interface Source {
  /** The path of every model in it, the default choice first. */
  readonly models: readonly string[];
  /** The model that the `entry` option chose, or the default one. Throws an `MMDError` if there is none. */
  readonly model: SourceFile;
  /** The file that the model means by `path`. Throws an `MMDError` if it is not there, or not allowed. */
  findTexture(path: string): SourceFile;
  /** Finds a texture and reads it. */
  readTexture(path: string, options?: ReadOptions): Promise<Uint8Array>;
}

/** A file with its path, for lists of files that did not come from a browser's picker. */
export interface NamedFile {
  path: string;
  data: Blob | Uint8Array;
}

/** A URL, the bytes of a model or a ZIP, a list of files, or a folder. */
export type SourceInput =
  string | URL | ArrayBuffer | Uint8Array | Blob | Iterable<File | NamedFile> | FileSystemDirectoryHandle;

export interface SourceOptions extends ReadOptions {
  /** Which model to choose, of several. */
  entry?: string;
  /** The encoding of ZIP entry names that lack the UTF-8 flag. @default 'shift_jis' */
  encoding?: string;
  /** Rewrites each URL before it is fetched. It sees the URL as relative or absolute as the model's own was. */
  resolveUrl?: (url: string) => string;
  /** Headers and credentials for every request. */
  request?: RequestInit;
}
