import { ease } from '../tools/curves.ts';
import { band, type Color, gradient, over, paint, repeat, rgb, type SampleFile, spot } from '../tools/paint.ts';
import { FACE_REACH } from './head.ts';

export const SKIN = 0xffeee2;
const WHITE = [1, 1, 1];

export function faceTexture(): SampleFile {
  const [skin, shade, rose, nose] = [SKIN, 0xfbcfc4, 0xffa9ab, 0xe0948c].map(rgb);
  return paint('textures/face.png', 256, 256, (u, v) => {
    const [x, y] = [Math.abs(u - 0.5) * 2 * FACE_REACH, (0.5 - v) * 2 * FACE_REACH];
    let color = over(skin, shade, ease(-0.1, 0.7, y) * 0.85);
    color = over(color, rose, spot(x - 1.15, y + 1.06, 0.4, 0.17, 0.9) * 0.65);
    color = over(color, WHITE, spot(x - 1.3, y + 1.08, 0.04, 0.028, 0.5) * 0.7);
    return over(color, nose, spot(x, y + 0.93, 0.028, 0.034, 0.7) * 0.8);
  });
}

/** An iris on the left, and the white of the eye on the right. */
export function eyeTexture(): SampleFile {
  const depth = gradient([0, 0x1c1c50], [0.3, 0x263a8c], [0.55, 0x2f83cf], [0.78, 0x55d0e6], [1, 0xa8f6ec]);
  const white = gradient([0, 0xb9b0d8], [0.3, 0xc9c2e4], [0.42, 0xfbf9ff], [0.5, 0xffffff], [1, 0xffffff]);
  const [ink, glow, pink] = [0x1d1a4a, 0xd2fff4, 0xf6b0ee].map(rgb);
  const iris = (x: number, y: number): Color => {
    const radius = Math.hypot(x, y);
    const rays = Math.sin(Math.atan2(x, y) * 22) * band(radius - 0.62, 0.14, 0.1);
    let color = depth(0.5 + y * 0.52 + rays * 0.03);
    color = over(color, glow, spot(x, y - 0.62, 0.5, 0.22, 0.3) * (1 - spot(x, y, 0.6, 0.56)) * 0.65);
    color = over(color, ink, band(Math.hypot(x, y + 0.03) - 0.56, 0.015, 0.025) * 0.3);
    color = over(color, ink, spot(x, y + 0.05, 0.33, 0.37, 0.1) * 0.88);
    color = over(color, ink, ease(0.86, 0.98, radius) * 0.85);
    color = over(color, pink, spot(x - 0.5, y + 0.32, 0.17, 0.11, 0.4) * 0.6);
    color = over(color, WHITE, spot(x + 0.38, y + 0.36, 0.3, 0.235, 0.07));
    color = over(color, WHITE, spot(x - 0.45, y - 0.36, 0.13, 0.1, 0.15));
    return over(color, WHITE, spot(x + 0.56, y - 0.06, 0.07, 0.055, 0.25));
  };
  return paint('textures/eyes.png', 256, 256, (u, v) =>
    u < 0.55 ? iris((u - 0.25) / 0.24, (v - 0.5) / 0.48) : white(v),
  );
}

export function lashTexture(): SampleFile {
  const color = gradient([0, 0x9a4a58], [0.25, 0x44202f], [0.8, 0x44202f], [1, 0x7c3548]);
  return paint('textures/lashes.png', 32, 4, color);
}

/** The top rows are the colour of the lips' line. */
export function mouthTexture(): SampleFile {
  const [line, throat, tongue] = [0xa04a52, 0xb8465a, 0xff9c9e].map(rgb);
  return paint('textures/mouth.png', 64, 64, (u, v) => {
    if (v < 0.08) return line;
    return over(over(throat, tongue, spot(u - 0.5, v - 0.88, 0.42, 0.38)), WHITE, ease(0.27, 0.24, v));
  });
}

export function blushTexture(): SampleFile {
  const [rose, hatch] = [0xff8794, 0xe8566e].map(rgb);
  return paint('textures/blush.png', 128, 64, (u, v) => {
    const lines = band(repeat(u + v * 0.14, 7), 0.08, 0.06) * spot(u - 0.5, v - 0.5, 0.3, 0.26, 0.2);
    return [...over(rose, hatch, lines), Math.max(lines * 0.9, spot(u - 0.5, v - 0.5, 0.31, 0.31, 0.6) * 0.7)];
  });
}
