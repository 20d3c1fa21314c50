import type { DecodedImage } from '@scope/mmd-core';
import type { Vec3 } from '@scope/mmd-formats';
import { encode } from 'fast-png';
import { clamp, ease, lookUp, TURN } from './curves.ts';

/** A file, with its path relative to the model's folder. */
export interface SampleFile {
  path: string;
  bytes: Uint8Array;
}

/** Channels of 0..1, sRGB-encoded: red, green, blue and perhaps more. */
export type Color = number[];

export const rgb = (hex: number): Vec3 => [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];

/** Paints `top` over `base`. */
export function over(base: Color, top: Color, opacity: number): Color {
  return opacity <= 0 ? base : base.map((level, i) => level + (top[i] - level) * opacity);
}

/** A smooth run through colours, each given as a place and a hex value. */
export function gradient(...stops: [at: number, hex: number][]): (at: number) => Color {
  const table = stops.map(([at, hex]) => [at, ...rgb(hex)]);
  const colors = Array.from({ length: 256 }, (_, i) => lookUp(table, i / 255));
  return (at) => colors[Math.round(clamp(at) * 255)];
}

/** 1 inside an ellipse round the origin and 0 outside. `soft` is the blur, as a share of the radius. */
export function spot(x: number, y: number, radiusX: number, radiusY: number, soft = 0.08): number {
  return ease(1 + soft, 1 - soft, Math.sqrt((x / radiusX) ** 2 + (y / radiusY) ** 2));
}

/** 1 within `reach` of zero, and 0 beyond. */
export const band = (x: number, reach: number, soft: number): number => ease(reach + soft, reach - soft, Math.abs(x));

/** The distance from the nearest multiple of `1 / count`, in periods: −0.5 to 0.5. */
export const repeat = (x: number, count: number): number => x * count - Math.round(x * count);

/** How far a five-pointed star of radius 1 reaches, at an angle from its top point. */
export function starReach(angle: number): number {
  const fromPoint = Math.abs(repeat(angle / TURN, 5)) * (TURN / 5);
  return Math.sin(0.52) / Math.sin(0.52 + fromPoint);
}

/** 1 inside an upright star round the origin. As in an image, y runs down. */
export function star(x: number, y: number, radius: number, soft: number): number {
  const distance = Math.sqrt(x * x + y * y);
  return distance > radius + soft ? 0 : ease(soft, -soft, distance - radius * starReach(Math.atan2(x, -y)));
}

export function blankImage(width: number, height: number): DecodedImage {
  return { width, height, data: new Uint8Array(width * height * 4).fill(255) };
}

export function setTexel({ width, data }: DecodedImage, x: number, y: number, color: Color): void {
  for (let i = 0; i < color.length; i++) data[(y * width + x) * 4 + i] = Math.round(clamp(color[i]) * 255);
}

export const pngFile = (path: string, image: DecodedImage): SampleFile => ({ path, bytes: encode(image) });

/** A PNG from a function of u and v, which run from 0 at the top left to 1. */
export function paint(path: string, width: number, height: number, at: (u: number, v: number) => Color): SampleFile {
  const image = blankImage(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) setTexel(image, x, y, at((x + 0.5) / width, (y + 0.5) / height));
  }
  return pngFile(path, image);
}

/** A toon ramp: white in the light, and `shade` from `turn` down. */
export function toonRamp(path: string, shade: number, turn = 0.5, soft = 0.04): SampleFile {
  return paint(path, 4, 64, (_, v) => over([1, 1, 1], rgb(shade), ease(turn - soft, turn + soft, v)));
}
