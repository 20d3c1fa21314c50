import type { MaterialData, TextureData } from '../model-data.ts';
import type { PmxReader } from '../pmx/pmx-reader.ts';
import { readMaterial } from '../pmx/read-material.ts';
import { referencesOf } from '../repair/checks.ts';

const HAS_MIME_TYPE = 1;
const INVERT_Y = 2;

/** The last is Babylon.js's alpha test with blending. */
const ALPHA_MODES = ['opaque', 'alphaTest', 'blend', 'blend'] as const;

export function readImage(reader: PmxReader): TextureData {
  const path = reader.text();
  if (reader.paddedU8() & HAS_MIME_TYPE) reader.text();
  const bytes = reader.subarray(reader.u32());
  reader.align();
  return { path, bytes };
}

/** `indices` maps each stored texture to one of `textures`, where an image that several share appears once. */
export interface TextureTable {
  textures: TextureData[];
  indices: number[];
}

export function readTextures(reader: PmxReader, images: TextureData[]): TextureTable {
  const textures: TextureData[] = [];
  const known = new Map<string, number>();
  const indices = reader.list('texture', (index) => {
    // Undoing the flip of v turns over any image that Babylon.js would not have inverted.
    const flipY = !(reader.u8() & INVERT_Y);
    reader.paddedU8();
    const image = referencesOf(reader.log, 'texture', index).optional(reader.i32(), images.length, 'image');
    if (image < 0) return -1;
    const key = `${image} ${flipY}`;
    const texture = known.get(key) ?? textures.push({ ...images[image], ...(flipY && { flipY }) }) - 1;
    known.set(key, texture);
    return texture;
  });
  return { textures, indices };
}

/** Version 2.0 stores only the alpha mode, and not whether the texture is `fullyOpaque`. */
export function readBpmxMaterial(reader: PmxReader, textureIndices: number[], hasOpacity: boolean): MaterialData {
  let transparency = 0;
  const material = readMaterial(reader, (stored) => {
    transparency = stored;
  });
  for (const role of ['texture', 'sphereTexture', 'toonTexture'] as const) {
    // An index past the stored textures is also past the merged ones, so the repair pass still finds it.
    material[role] = textureIndices[material[role]] ?? material[role];
  }

  const mode = ALPHA_MODES[transparency & 15];
  const opacity = (transparency >> 4) & 3;
  if (mode) material.storedAlpha = { mode };
  if (hasOpacity && opacity < 2) material.storedAlpha = { ...material.storedAlpha, fullyOpaque: opacity === 0 };
  return material;
}
