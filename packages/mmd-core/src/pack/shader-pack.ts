import { addDiagnostic, checkArgument, type Diagnostic, MMDError } from '@scope/mmd-formats';
import { Findings } from './findings.ts';
import type { PackManifest } from './manifest.ts';
import { PackFolder, type PackInput, type PackSourceOptions } from './pack-folder.ts';
import { type PackContents, readPack } from './read-pack.ts';

const POLL_MILLISECONDS = 500;

/** The options of `loadPack`. */
export interface LoadPackOptions extends PackSourceOptions {
  /** The pack's first `onDiagnostic`, which also hears the warnings of this load. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

type Version = [PackContents, warnings: Diagnostic[]];

async function readVersion(folder: PackFolder): Promise<Version> {
  const findings = new Findings();
  const { manifest, ...rest } = await readPack(folder, findings);
  const problems = findings.list.filter(({ severity }) => severity === 'problem');
  if (manifest && !problems.length) return [{ manifest, ...rest }, findings.list];
  const isIncompatible = problems.some(({ code }) => code === 'incompatible-pack');
  const heading = `The shader pack "${manifest?.id ?? folder.name}" cannot be used:`;
  // A misnamed file is often why another is missing.
  const causes = [...problems, ...findings.list.filter(({ code }) => code === 'misnamed-pack-file')];
  const message = [heading, ...causes.map((cause) => cause.message)].join('\n');
  throw new MMDError(isIncompatible ? 'incompatible-pack' : 'invalid-pack', message);
}

/** A loaded shader pack. Models that use it follow each reload at their next draw. */
export class ShaderPack {
  /** Warnings, compile errors and failed reloads since the last good load. */
  readonly diagnostics: Diagnostic[] = [];
  /** Hears each new diagnostic once. By default it goes to the console. */
  onDiagnostic: (diagnostic: Diagnostic) => void;
  /** Called after a reload has changed the pack. Draw again, and rebuild any sliders. */
  onChange: (() => void) | null = null;
  readonly #input: PackInput;
  readonly #options: PackSourceOptions;
  #contents: PackContents;
  #lastSeen: PackFolder;
  #reloading: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(input: PackInput, options: LoadPackOptions, folder: PackFolder, [contents, warnings]: Version) {
    this.onDiagnostic = options.onDiagnostic ?? (({ message }) => console.warn(message));
    this.#input = input;
    this.#options = { ...options, signal: undefined, request: { ...options.request, cache: 'no-store' } };
    this.#contents = contents;
    this.#lastSeen = folder;
    for (const warning of warnings) this.report(warning);
  }

  get manifest(): PackManifest {
    return this.#contents.manifest;
  }

  /** @internal The newest valid version. */
  get contents(): PackContents {
    return this.#contents;
  }

  /** The pack's `preview.png` or `preview.jpg`, if it has one. */
  async readPreview(): Promise<Blob | null> {
    const folder = await PackFolder.open(this.#input, this.#options);
    for (const [file, type] of Object.entries({ 'preview.png': 'image/png', 'preview.jpg': 'image/jpeg' })) {
      const bytes = await folder.read(file);
      if (bytes) return new Blob([bytes as BlobPart], { type });
    }
    return null;
  }

  /**
   * Reads the pack again, past the HTTP cache, and tells whether it changed. It does not reject: a broken edit is
   * reported, and the last good version stays.
   */
  reload(): Promise<boolean> {
    const result = this.#reloading.then(() => this.#reload());
    this.#reloading = Promise.allSettled([result]);
    return result;
  }

  /** Reloads every 500 ms, until the function that it returns is called. */
  watch(): () => void {
    let isWatching = true;
    const poll = async (): Promise<void> => {
      await this.reload();
      if (isWatching) timer = setTimeout(poll, POLL_MILLISECONDS);
    };
    let timer = setTimeout(poll, POLL_MILLISECONDS);
    return () => {
      isWatching = false;
      clearTimeout(timer);
    };
  }

  /** @internal Adds to `diagnostics`, unless it is there already. Renderers report through this. */
  report({ code, message }: Diagnostic): void {
    if (addDiagnostic(this.diagnostics, { code, message })) this.onDiagnostic?.({ code, message });
  }

  async #reload(): Promise<boolean> {
    let warnings: Diagnostic[];
    try {
      const folder = await PackFolder.open(this.#input, this.#options);
      if (await folder.matches(this.#lastSeen)) return false;
      const version = await readVersion(folder).catch((error) => {
        // A broken edit is judged once. A read that failed is tried again.
        if (/^(invalid|incompatible)-pack$/.test(error.code)) this.#lastSeen = folder;
        throw error;
      });
      this.#lastSeen = folder;
      [this.#contents, warnings] = version;
    } catch (error) {
      this.report(error instanceof MMDError ? error : { code: 'unreadable-file', message: String(error) });
      return false;
    }
    this.diagnostics.length = 0;
    for (const warning of warnings) this.report(warning);
    this.onChange?.();
    return true;
  }
}

/** Loads a pack. If it is invalid or incompatible, it rejects with an `MMDError` that lists every problem. */
export async function loadPack(input: PackInput, options?: LoadPackOptions): Promise<ShaderPack> {
  checkArgument(
    options?.onDiagnostic == null || typeof options.onDiagnostic === 'function',
    'onDiagnostic',
    'a function',
  );
  const folder = await PackFolder.open(input, options ?? {});
  return new ShaderPack(input, options ?? {}, folder, await readVersion(folder));
}
