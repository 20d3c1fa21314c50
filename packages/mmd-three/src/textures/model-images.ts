import {
  isAbsentScreen,
  type SharedToonReference,
  type Source,
  type SourceFile,
  sharedToonRamp,
  type TextureReference,
  textureFile,
} from '@scope/mmd-core';
import { addDiagnostic, type Diagnostic, MMDError, type ModelData, sharedToonIndex } from '@scope/mmd-formats';
import type { Backend } from '../backend.ts';
import { inSlice } from '../loader/slices.ts';
import { LoadedImage } from './image.ts';
import { ImageCache, type ImageHandle } from './image-cache.ts';
import { loadImage } from './load-image.ts';

/** A server may answer with a page for a file that it lacks. */
const NOT_THERE = ['missing-file', 'not-an-image'];

export type ImageReference = TextureReference | SharedToonReference;

const keyOf = (reference: ImageReference): string =>
  'shared' in reference ? `toon:${reference.shared}` : `${reference.index}:${reference.path}`;

/** Reads a file. The loader's also reports progress. */
export type FileReader = (file: SourceFile, signal: AbortSignal) => Promise<Uint8Array>;

/** Where a model's images come from. With `data`, those that it embeds are found too. */
export interface ImageOrigin {
  source?: Source;
  data?: ModelData;
  read?: FileReader;
  /** The renderer that they are for, which limits their size. */
  backend?: Pick<Backend, 'isWebGPU'>;
  /** That of a model whose materials are rebuilt. */
  role?: 'character' | 'stage';
}

/** The images that one set of materials holds in a builder's cache, and what went wrong with the others. */
export class ModelImages {
  readonly diagnostics: Diagnostic[] = [];
  readonly origin: ImageOrigin;

  readonly #cache: ImageCache;
  readonly #requests = new Map<string, Promise<LoadedImage | null>>();
  readonly #handles: ImageHandle[] = [];
  #users = 1;

  constructor(builder: object, origin: ImageOrigin) {
    this.#cache = ImageCache.of(builder);
    this.origin = origin;
  }

  /** `null` if the image is missing or unreadable, which `diagnostics` then says once. */
  load(reference: ImageReference): Promise<LoadedImage | null> {
    const key = keyOf(reference);
    const request = this.#requests.get(key) ?? this.#request(reference, key);
    this.#requests.set(key, request);
    return request;
  }

  /**
   * An image that only hidden parts use is not uploaded, so nothing else would make it give up its pixels. That waits
   * for the first upload of another, so as not to delay the first frame.
   */
  async compactHidden(hidden: (ImageReference | null)[], shown: (ImageReference | null)[]): Promise<void> {
    const [unneeded, needed] = await Promise.all(
      [hidden, shown].map((list) =>
        Promise.all(list.map((reference) => reference && this.#requests.get(keyOf(reference)))),
      ),
    );
    if (!unneeded.some(Boolean)) return;
    await Promise.race(needed.flatMap((image) => image?.uploaded ?? []));
    for (const image of unneeded) if (image?.pixels && !needed.includes(image)) image.compact();
  }

  /** A clone shares its original's images. */
  retain(): this {
    this.#users++;
    return this;
  }

  release(): void {
    if (--this.#users === 0) for (const handle of this.#handles.splice(0)) handle.release();
  }

  async #request(reference: ImageReference, key: string): Promise<LoadedImage | null> {
    if (this.#users === 0) return null;
    try {
      const handle =
        'shared' in reference
          ? this.#cache.acquire(
              key,
              async () => new LoadedImage({ pixels: sharedToonRamp(reference.shared) }, key, false),
            )
          : this.#acquireFile(reference);
      this.#handles.push(handle);
      const image = await handle.image;
      if (image.diagnostic) addDiagnostic(this.diagnostics, image.diagnostic);
      return this.#users > 0 ? image : null;
    } catch (error) {
      if (!(error instanceof MMDError)) throw error;
      // MMD finds its own ramps by name, so authors leave them out.
      const shared = 'path' in reference ? sharedToonIndex(reference.path) : -1;
      if (shared >= 0 && NOT_THERE.includes(error.code)) return this.load({ shared });
      const { data } = this.origin;
      if (!(data && 'path' in reference && isAbsentScreen(data, reference.path)))
        addDiagnostic(this.diagnostics, error);
      return null;
    }
  }

  #acquireFile({ index, path }: TextureReference): ImageHandle {
    const { source, data, backend, read = (file, signal) => file.read({ signal }) } = this.origin;
    if (!source) throw new MMDError('missing-file', `There is nowhere to read "${path}" from. Give a source.`);
    const texture = data?.textures[index]?.path === path ? data.textures[index] : undefined;
    const file = data && texture ? textureFile(source, data, index) : source.findTexture(path);
    if (file.diagnostic) addDiagnostic(this.diagnostics, file.diagnostic);
    return this.#cache.acquire(file.key, async (signal) =>
      loadImage(await inSlice(() => read(file, signal)), file.name, texture?.flipY, backend?.isWebGPU),
    );
  }
}
