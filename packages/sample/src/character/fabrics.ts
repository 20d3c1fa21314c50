/** The costume's texture: one atlas, painted in mid-grey wherever a dye goes, and the mask that says which dye. */
import { bakeTint, type DecodedImage } from '@scope/mmd-core';
import { clamp, ease, lerp, TURN } from '../tools/curves.ts';
import { edit, type Mesh } from '../tools/mesh.ts';
import {
  band,
  blankImage,
  type Color,
  over,
  pngFile,
  repeat,
  rgb,
  type SampleFile,
  setTexel,
  spot,
  star,
} from '../tools/paint.ts';

/** The dye mask's path among her files. Its channels are the dress, the trim, the ribbons and the boots. */
export const SAMPLE_DYE_MASK = 'textures/dye-mask.png';

/** Her own colours, in the order of the mask's channels. */
export const SAMPLE_DYE_COLORS: readonly [dress: number, trim: number, ribbons: number, boots: number] = [
  0x4c5fb8, 0xfdf6ee, 0xee5572, 0x96584e,
];

const SIZE = 512;

/** A fabric's colour is red, green and blue, and then the mask's four channels. */
const dyeable = (channel: number): Color => [0.5, 0.5, 0.5, ...[0, 1, 2, 3].map((i) => Number(i === channel))];
const plain = (hex: number): Color => [...rgb(hex), 0, 0, 0, 0];
const shaded = (color: Color, change: number): Color => color.map((level, i) => (i < 3 ? level + change : level));

const [DRESS, TRIM, RIBBON, BOOT] = [0, 1, 2, 3].map(dyeable);
const [GOLD, LINEN, SOLE] = [0xffd977, 0xfffbf8, 0xf0dcc4].map(plain);

export const SKIRT_FOLDS = 14;

interface Fabric {
  /** Left, top, width and height in the atlas, in sixteenths. */
  area: [number, number, number, number];
  at(u: number, v: number): Color;
}

const FABRICS: Record<FabricName, Fabric> = {
  /** Two folds, which repeat round the skirt. */
  skirt: {
    area: [0, 0, 8, 10],
    at(u, v) {
      let color = shaded(DRESS, 0.035 * Math.cos(u * 2 * TURN) * ease(0, 0.4, v) + lerp(-0.07, 0.07, v));
      color = over(color, TRIM, band(v - 0.92, 0.016, 0.003) + band(v - 0.875, 0.005, 0.003));
      const stars = star(u - 0.5, (v - 0.72) * 1.7, 0.13, 0.005) + star(repeat(u, 1), (v - 0.6) * 1.9, 0.075, 0.005);
      const dust =
        spot(Math.abs(u - 0.5) - 0.25, v - 0.8, 0.014, 0.009, 0.3) + spot(u - 0.5, v - 0.47, 0.02, 0.01, 0.3);
      return over(color, GOLD, stars + dust);
    },
  },
  bodice: {
    area: [8, 0, 8, 6],
    at(u, v) {
      const bib = lerp(0.68, 0.38, v) + 0.07 * Math.abs(Math.sin(v * 30));
      const pleat = band(u - 0.2, 0.01, 0.008) + band(u - bib + 0.1, 0.004, 0.008);
      const color = over(shaded(DRESS, lerp(0.04, -0.04, v)), shaded(TRIM, -0.1 * pleat), band(u, bib, 0.012));
      const button = (size: number) => spot(u, Math.abs(v - 0.66) - 0.06, 0.1 * size, 0.028 * size, 0.12);
      return over(over(color, shaded(GOLD, -0.22), button(1)), GOLD, button(0.78));
    },
  },
  sleeve: {
    area: [8, 6, 4, 4],
    at: (u, v) => shaded(DRESS, 0.03 - 0.09 * band(repeat(u, 8), 0.06, 0.12) * ease(0.5, 0.95, v)),
  },
  collar: { area: [12, 6, 4, 4], at: (_, v) => over(TRIM, DRESS, band(v - 0.8, 0.04, 0.012)) },
  sock: { area: [0, 10, 2, 6], at: (_, v) => over(LINEN, DRESS, band(Math.abs(v - 0.14) - 0.035, 0.016, 0.004)) },
  boot: {
    area: [2, 10, 4, 6],
    at: (u, v) => over(shaded(BOOT, lerp(-0.03, 0.04, v)), SOLE, ease(0.3, 0.31, Math.abs(u - 0.5))),
  },
  leather: { area: [6, 10, 2, 3], at: (_, v) => shaded(BOOT, lerp(0.03, -0.03, v)) },
  gold: { area: [6, 13, 2, 3], at: () => GOLD },
  ribbon: {
    area: [8, 10, 4, 6],
    at: (u, v) =>
      shaded(RIBBON, lerp(-0.07, 0.04, ease(0, 0.6, v)) - 0.13 * band(repeat(u, 2), 0.03, 0.07) * ease(0.65, 0.2, v)),
  },
  sash: { area: [12, 10, 2, 6], at: () => RIBBON },
  frill: { area: [14, 10, 2, 6], at: (_, v) => shaded(TRIM, lerp(-0.04, 0, v)) },
};

export type FabricName =
  'skirt' | 'bodice' | 'sleeve' | 'collar' | 'sock' | 'boot' | 'leather' | 'gold' | 'ribbon' | 'sash' | 'frill';

/** Each fabric keeps this border, in sixteenths, so that mipmaps do not mix it with its neighbour. */
const MARGIN = 0.25;

/** Moves a mesh's UVs into a fabric's place in the atlas. */
export function cutFrom(name: FabricName, mesh: Mesh): Mesh {
  const [left, top, width, height] = FABRICS[name].area;
  const fit = (t: number, start: number, size: number) => (start + MARGIN + t * (size - 2 * MARGIN)) / 16;
  return edit(mesh, ({ uv }) => ({ uv: [fit(uv[0], left, width), fit(uv[1], top, height)] }));
}

function weave(): { grey: DecodedImage; mask: DecodedImage } {
  const [grey, mask] = [blankImage(SIZE, SIZE), blankImage(SIZE, SIZE)];
  for (const { area, at } of Object.values(FABRICS)) {
    const [left, top, width, height, margin] = [...area, MARGIN].map((sixteenths) => (sixteenths * SIZE) / 16);
    const share = (texel: number, size: number) => clamp((texel + 0.5 - margin) / (size - 2 * margin));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const color = at(share(x, width), share(y, height));
        setTexel(grey, left + x, top + y, color.slice(0, 3));
        setTexel(mask, left + x, top + y, color.slice(3));
      }
    }
  }
  return { grey, mask };
}

export function costumeTextures(dyed: boolean): { texture: SampleFile; mask: SampleFile } {
  const { grey, mask } = weave();
  return {
    texture: dyed
      ? pngFile('textures/costume.png', bakeTint(grey, { mask, colors: SAMPLE_DYE_COLORS }))
      : pngFile('textures/costume-grey.png', grey),
    mask: pngFile(SAMPLE_DYE_MASK, mask),
  };
}
