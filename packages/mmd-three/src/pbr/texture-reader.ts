import { linearToSrgb, readThroughWebGL } from '@scope/mmd-core';
import type { PbrImage, PbrMap, Wrap } from '@scope/mmd-core/pbr';
import { NearestFilter, SRGBColorSpace, type Texture, type Wrapping } from 'three';
import { isFlipped } from '../textures/is-flipped.ts';
import { WRAPPINGS } from './map-textures.ts';

/** Reads the pixels of a scene's colour textures. */
export class TextureReader {
  readonly #images = new Map<Texture['source'], PbrImage | undefined>();

  /** `undefined` for one that is still loading, or that only the GPU holds: a video, a render target, compressed data. */
  read(texture: Texture): PbrMap | undefined {
    if (!this.#images.has(texture.source)) this.#images.set(texture.source, this.#readImage(texture));
    const image = this.#images.get(texture.source);
    if (!image) return undefined;
    if (texture.matrixAutoUpdate) texture.updateMatrix();
    const [a, b, , c, d, , e, f] = texture.matrix.elements;
    const wrapOf = (wrapping: Wrapping) =>
      (Object.keys(WRAPPINGS) as Wrap[]).find((wrap) => WRAPPINGS[wrap] === wrapping) ?? 'clamp';
    return {
      image,
      placement: {
        uvSet: texture.channel,
        transform: [a, b, c, d, e, f],
        flipY: isFlipped(texture),
        wrap: [wrapOf(texture.wrapS), wrapOf(texture.wrapT)],
        pixelated: texture.magFilter === NearestFilter,
      },
    };
  }

  #readImage(texture: Texture): PbrImage | undefined {
    const source = texture.image as (TexImageSource & Partial<ImageData & HTMLImageElement>) | null;
    if (!source || texture.isRenderTargetTexture || 'isVideoTexture' in texture || 'isCompressedTexture' in texture) {
      return undefined;
    }
    const width = source.naturalWidth ?? source.width ?? 0;
    const height = source.naturalHeight ?? source.height ?? 0;
    const stored = width * height > 0 ? (source.data ?? readThroughWebGL(source, width, height)) : undefined;
    if (stored?.BYTES_PER_ELEMENT !== 1 || stored.length !== width * height * 4) return undefined;

    const data = new Uint8Array(stored);
    if (texture.colorSpace !== SRGBColorSpace) {
      const encoded = Uint8ClampedArray.from({ length: 256 }, (_, byte) => linearToSrgb(byte / 255) * 255);
      for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = encoded[data[at]];
    }
    return { name: texture.name, width, height, data };
  }
}
