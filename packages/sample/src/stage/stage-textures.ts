import { TURN } from '../tools/curves.ts';
import { band, gradient, over, paint, repeat, rgb, type SampleFile, spot, star } from '../tools/paint.ts';

const [CREAM, GOLD] = [0xfff4e2, 0xffd977].map(rgb);

/** Two by two tiles. */
export function floorTexture(): SampleFile {
  const dark = rgb(0xe9d3bd);
  return paint('textures/floor.png', 128, 128, (u, v) =>
    over(CREAM, dark, band(Math.abs(u - 0.5) + Math.abs(v - 0.5), 0.5, 0.008)),
  );
}

/** One repeat of the wallpaper, above its panelling. */
export function wallTexture(path: string, hex: number): SampleFile {
  const [paper, line] = [hex, 0xdcc3a8].map(rgb);
  return paint(path, 64, 384, (u, v) => {
    const striped = over(paper, CREAM, 0.13 * band(u - 0.5, 0.25, 0.01));
    const dotted = over(striped, CREAM, 0.8 * star(u - 0.5, repeat(v, 6), 0.11, 0.012));
    const panelling = over(CREAM, line, band(v - 0.865, 0.003, 0.002) + band(v - 0.975, 0.003, 0.002));
    return over(dotted, panelling, band(v - 1, 0.155, 0.002) + band(v, 0.025, 0.002));
  });
}

export function skyTexture(): SampleFile {
  const night = gradient([0, 0x27307a], [0.5, 0x5a55b4], [0.8, 0xb48ad6], [1, 0xffc4cf]);
  return paint('textures/sky.png', 256, 256, (u, v) => {
    const [column, row] = [Math.round(u * 8), Math.round(v * 8)];
    const [x, y, size] = [12.9, 78.2, 37.7].map((seed) => Math.sin(seed * (column + 1) * (row + 3)));
    const twinkle = star(repeat(u, 8) + x * 0.28, repeat(v, 8) + y * 0.28, 0.1 + 0.07 * size, 0.025);
    const moon = spot(u - 0.72, v - 0.24, 0.1, 0.1, 0.03) * (1 - spot(u - 0.675, v - 0.21, 0.085, 0.085, 0.04));
    return over(over(night(v), CREAM, twinkle * (1 - v) * (1 - spot(u - 0.72, v - 0.24, 0.14, 0.14))), GOLD, moon);
  });
}

export function rugTexture(): SampleFile {
  const [lilac, deep] = [0xcfc2f2, 0xb2a2e6].map(rgb);
  return paint('textures/rug.png', 256, 256, (u, v) => {
    const [x, y] = [2 * u - 1, 2 * v - 1];
    const radius = Math.hypot(x, y);
    const scallop = 0.86 + 0.05 * Math.abs(Math.sin(Math.atan2(x, y) * 14));
    const ring = star(repeat(Math.atan2(x, y) / TURN, 14) * 0.32, 0.72 - radius, 0.06, 0.008);
    return over(over(over(lilac, deep, star(x, y, 0.58, 0.008)), CREAM, ring), CREAM, 1 - band(radius, scallop, 0.008));
  });
}

/** Four flags' colours, side by side. */
export function buntingTexture(): SampleFile {
  return paint('textures/bunting.png', 16, 4, (u) => rgb([0xff7f8e, 0xffd977, 0x55cdbf, 0x9d8be8][Math.floor(u * 4)]));
}
