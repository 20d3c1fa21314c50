import {
  type AlphaMask,
  type AlphaPlane,
  alphaPlane,
  decodeImage,
  flipRows,
  type ImageFormat,
  imageBlob,
  imageDecoder,
  inspectImage,
  needsStretch,
  stretchToPowerOfTwo,
} from '@scope/mmd-core';
import { MMDError } from '@scope/mmd-formats';
import { type ColorSpace, DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping, Texture } from 'three';
import { inSlice } from '../loader/slices.ts';
import { type Pixels, readMask, readRows } from './read-alpha.ts';
import { decodedOnDemand, elementOf, type StandIn } from './stand-in.ts';

const BROWSER_FORMATS: ImageFormat[] = ['png', 'jpeg', 'gif', 'webp'];

/** One decoded image, and its texture in each colour space that was asked for. */
export class LoadedImage {
  #pixels: Pixels;
  #standIn: StandIn | undefined;
  #disposed = false;
  readonly #name: string;
  readonly #mayHaveAlpha: boolean;
  readonly #textures = new Map<ColorSpace, Texture>();
  #mask: Promise<AlphaMask | null> | undefined;
  /** `null` once the image is known to be opaque. A plane is only needed while loading, so it may be collected. */
  #plane: WeakRef<AlphaPlane> | null | undefined;

  constructor(pixels: Pixels, name: string, mayHaveAlpha: boolean, standIn?: StandIn) {
    this.#pixels = pixels;
    this.#name = name;
    this.#mayHaveAlpha = mayHaveAlpha;
    this.#standIn = standIn;
  }

  /** `null` once disposed. */
  get pixels(): Pixels | null {
    return this.#disposed ? null : this.#pixels;
  }

  texture(colorSpace: ColorSpace): Texture {
    let texture = this.#textures.get(colorSpace);
    if (!texture) {
      const pixels = this.#pixels;
      texture = 'data' in pixels ? new DataTexture() : new Texture();
      Object.assign(texture, {
        image: pixels,
        name: this.#name,
        colorSpace,
        flipY: false,
        wrapS: RepeatWrapping,
        wrapT: RepeatWrapping,
        magFilter: LinearFilter,
        minFilter: LinearMipmapLinearFilter,
        generateMipmaps: true,
        anisotropy: 16,
        onUpdate: () => this.#dropPixels(),
      } satisfies Partial<Texture>);
      texture.needsUpdate = true;
      this.#textures.set(colorSpace, texture);
    }
    return texture;
  }

  alphaMask(): Promise<AlphaMask | null> | null {
    if (!this.#mayHaveAlpha) return null;
    this.#mask ??= readMask(this);
    return this.#mask;
  }

  alphaPlane(): Promise<AlphaPlane | null> {
    return inSlice(() => {
      if (!this.#mayHaveAlpha || !this.pixels || this.#plane === null) return null;
      const plane = this.#plane?.deref() ?? alphaPlane(readRows(this.pixels, 0, this.pixels.height));
      this.#plane = plane && new WeakRef(plane);
      return plane;
    });
  }

  dispose(): void {
    this.#disposed = true;
    for (const texture of this.#textures.values()) texture.dispose();
    if ('close' in this.#pixels) this.#pixels.close();
  }

  async #dropPixels(): Promise<void> {
    const making = this.#standIn?.();
    this.#standIn = undefined;
    const standIn = await making;
    if (!standIn) return;
    for (const texture of this.#textures.values()) if (texture.image === this.#pixels) texture.image = standIn;
    if ('close' in this.#pixels) this.#pixels.close();
    this.#pixels = standIn;
  }
}

/** Decodes an image file to its stored values: off the main thread where the browser can, and we need no pixels. */
export async function loadImage(bytes: Uint8Array, name: string, flipY = false): Promise<LoadedImage> {
  const info = inspectImage(bytes, { name });
  const isAsStored = !needsStretch(info) && !flipY;
  if (isAsStored && BROWSER_FORMATS.includes(info.format) && typeof createImageBitmap === 'function') {
    const file = await inSlice(() => imageBlob(bytes, info.format));
    const bitmap = await createImageBitmap(file, {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
      imageOrientation: 'none',
    }).catch((cause) => {
      throw new MMDError('damaged-image', `${name} is a damaged image. Save it again as PNG.`, { cause });
    });
    return new LoadedImage(bitmap, name, info.mayHaveAlpha, elementOf(file));
  }
  const decode = await imageDecoder(bytes, { name });
  const decoded = await (decode ? inSlice(decode) : decodeImage(bytes, { name }));
  const image = await inSlice(() => stretchToPowerOfTwo(flipY ? flipRows(decoded) : decoded));
  const file = decode && isAsStored ? { size: bytes.length, decode } : undefined;
  return new LoadedImage(image, name, info.mayHaveAlpha, decodedOnDemand(image, file));
}
