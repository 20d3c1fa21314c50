import { SRGB_GLSL } from '@scope/mmd-core/packs';
import type { Diagnostic } from '@scope/mmd-three';
import potpack from 'potpack';
import { SRGBColorSpace, type Texture, Vector4, WebGLRenderTarget } from 'three';
import { type Painter, passMaterial } from '../passes/draw.ts';
import { Signature } from './signature.ts';

/** A texture as a material reads it. The atlas holds stored values, so light is encoded on the way in. */
export interface Image {
  texture: Texture;
  /** It holds linear colours, whatever its `colorSpace`. */
  isLight: boolean;
}

interface Tile {
  texture: Texture;
  encodes: boolean;
  /** With a border of one texel, which the texture's own wrap mode fills. */
  x: number;
  y: number;
  w: number;
  h: number;
}

/** 256 MiB. Pictures seldom show more texels than this holds. */
const MAX_SIDE = 8192;

const COPY = /* glsl */ `
${SRGB_GLSL}
uniform sampler2D source;
uniform vec4 span;
uniform bool encodes;
in vec2 vUv;
out vec4 stored;
void main() {
  stored = texture(source, span.xy + vUv * span.zw);
  if (encodes) stored.rgb = LinearToSrgb(stored.rgb);
}`;

const encodes = ({ texture, isLight }: Image): boolean => isLight || texture.colorSpace === SRGBColorSpace;

/** Clones of a texture that differ only in their UV transform share a tile. */
function keyOf(image: Image): string {
  const { source, flipY, colorSpace, wrapS, wrapT } = image.texture;
  return [source.uuid, flipY, colorSpace, wrapS, wrapT, encodes(image)].join();
}

/** The scene's textures side by side in one, since a ray may hit any of them. The GPU copies them, of whatever kind. */
export class Atlas {
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly value: Texture = this.#target.texture;
  readonly #copy = passMaterial(COPY, {
    source: { value: null },
    span: { value: new Vector4() },
    encodes: { value: false },
  });
  readonly #signature = new Signature();
  #tiles = new Map<string, Tile>();

  /** Tells whether anything had to be copied. */
  update(images: readonly Image[], painter: Painter, report: (diagnostic: Diagnostic) => void): boolean {
    const tiles = new Map<string, Tile>();
    for (const image of images) {
      const { texture } = image;
      const isLoaded = (texture.version > 0 || texture.isRenderTargetTexture) && texture.width > 0;
      if (isLoaded) tiles.set(keyOf(image), { texture, encodes: encodes(image), x: 0, y: 0, w: 0, h: 0 });
    }
    for (const [key, { texture }] of tiles) this.#signature.add(key, texture.version);
    if (!this.#signature.changed()) return false;

    this.#tiles = tiles;
    const scale = this.#pack([...tiles.values()], Math.min(painter.renderer.capabilities.maxTextureSize, MAX_SIDE));
    if (scale < 1) {
      const message = `The scene's textures are traced at ${Math.round(scale * 100)}% of their size, to fit one texture.`;
      report({ code: 'textures-reduced', message: `${message} Use fewer or smaller ones for full detail.` });
    }
    const { uniforms } = this.#copy;
    for (const { texture, encodes, x, y, w, h } of tiles.values()) {
      uniforms.source.value = texture;
      uniforms.encodes.value = encodes;
      uniforms.span.value.set(-1 / (w - 2), -1 / (h - 2), w / (w - 2), h / (h - 2));
      painter.paint(this.#copy, this.#target, [x, y, w, h]);
    }
    uniforms.source.value = null;
    return true;
  }

  /** Left, bottom, width and height, in texels. All 0 for a texture that has not loaded. */
  areaOf(image: Image): number[] {
    const tile = this.#tiles.get(keyOf(image));
    return tile ? [tile.x + 1, tile.y + 1, tile.w - 2, tile.h - 2] : [0, 0, 0, 0];
  }

  dispose(): void {
    this.#target.dispose();
    this.#copy.dispose();
  }

  #pack(tiles: Tile[], side: number): number {
    for (let scale = 1; ; scale *= 0.8) {
      for (const tile of tiles) {
        tile.w = Math.ceil(tile.texture.width * scale) + 2;
        tile.h = Math.ceil(tile.texture.height * scale) + 2;
      }
      const { w, h } = potpack(tiles);
      if (Math.max(w, h) > side) continue;
      this.#target.setSize(w || 1, h || 1);
      return scale;
    }
  }
}
