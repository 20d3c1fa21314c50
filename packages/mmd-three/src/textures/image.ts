import {
  type AlphaPlane,
  alphaPlane,
  type DecodedImage,
  decodeImage,
  type ImageFormat,
  imageBlob,
  inspectImage,
  needsStretch,
  stretchToPowerOfTwo,
} from '@scope/mmd-core';
import { MMDError } from '@scope/mmd-formats';
import { type ColorSpace, DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping, Texture } from 'three';

const BROWSER_FORMATS: ImageFormat[] = ['png', 'jpeg', 'gif', 'webp'];

/** One decoded image, and its texture in each colour space that was asked for. */
export class LoadedImage {
  readonly #pixels: DecodedImage | ImageBitmap;
  readonly #name: string;
  readonly #textures = new Map<ColorSpace, Texture>();
  /** `null` once the image is known to be opaque. A plane is only needed while loading, so it may be collected. */
  #alpha: WeakRef<AlphaPlane> | null | undefined;

  constructor(pixels: DecodedImage | ImageBitmap, name: string, mayHaveAlpha: boolean) {
    this.#pixels = pixels;
    this.#name = name;
    if (!mayHaveAlpha) this.#alpha = null;
  }

  texture(colorSpace: ColorSpace): Texture {
    let texture = this.#textures.get(colorSpace);
    if (!texture) {
      const pixels = this.#pixels;
      texture = 'data' in pixels ? new DataTexture(pixels.data, pixels.width, pixels.height) : new Texture(pixels);
      Object.assign(texture, {
        name: this.#name,
        colorSpace,
        flipY: false,
        wrapS: RepeatWrapping,
        wrapT: RepeatWrapping,
        magFilter: LinearFilter,
        minFilter: LinearMipmapLinearFilter,
        generateMipmaps: true,
        anisotropy: 16,
      } satisfies Partial<Texture>);
      texture.needsUpdate = true;
      this.#textures.set(colorSpace, texture);
    }
    return texture;
  }

  alpha(): AlphaPlane | null {
    if (this.#alpha === null) return null;
    const plane = this.#alpha?.deref() ?? alphaPlane('data' in this.#pixels ? this.#pixels : readBack(this.#pixels));
    this.#alpha = plane && new WeakRef(plane);
    return plane;
  }

  dispose(): void {
    for (const texture of this.#textures.values()) texture.dispose();
    if ('close' in this.#pixels) this.#pixels.close();
  }
}

/** A 2D canvas loses the colour under clear texels, but its alpha is exact. */
function readBack(bitmap: ImageBitmap): ImageData {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

function flipRows({ width, height, data }: DecodedImage): DecodedImage {
  const flipped = new Uint8Array(data.length);
  for (let row = 0; row < height; row++) {
    flipped.set(data.subarray(row * width * 4, (row + 1) * width * 4), (height - 1 - row) * width * 4);
  }
  return { width, height, data: flipped };
}

/** Decodes an image file to its stored values: off the main thread where the browser can, and we need no pixels. */
export async function loadImage(bytes: Uint8Array, name: string, flipY = false): Promise<LoadedImage> {
  const info = inspectImage(bytes, { name });
  const stretches = needsStretch(info);
  if (typeof createImageBitmap === 'function' && BROWSER_FORMATS.includes(info.format) && !stretches && !flipY) {
    const bitmap = await createImageBitmap(imageBlob(bytes, info.format), {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
      imageOrientation: 'none',
    }).catch((cause) => {
      throw new MMDError('damaged-image', `${name} is a damaged image. Save it again as PNG.`, { cause });
    });
    return new LoadedImage(bitmap, name, info.mayHaveAlpha);
  }
  let image = await decodeImage(bytes, { name });
  if (flipY) image = flipRows(image);
  return new LoadedImage(stretches ? stretchToPowerOfTwo(image) : image, name, info.mayHaveAlpha);
}
