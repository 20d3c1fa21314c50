// Draws the two textures of the ink-hatch pack: pnpm script packs/draw-ink-hatch-textures.ts
import { writeFileSync } from 'node:fs';
import { png } from '@scope/testkit';

const STROKES_PER_TILE = 16;

/** A number of 0..1 that depends only on its arguments. */
function hash(x: number, y: number, seed: number): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + seed * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Smooth noise of 0..1 that repeats when u or v grows by 1. */
function noise(u: number, v: number, cells: number, seed: number): number {
  const [x, y] = [Math.floor(u * cells), Math.floor(v * cells)];
  const ease = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  const along = (row: number): number =>
    ease(hash(x % cells, row % cells, seed), hash((x + 1) % cells, row % cells, seed), u * cells - x);
  return ease(along(y), along(y + 1), v * cells - y);
}

/** How far a point is from the middle of its stroke. The pen wanders, and its pressure comes and goes. */
function strokes(u: number, v: number): number {
  const row = Math.floor(v * STROKES_PER_TILE);
  const middle = row + 0.5 + 0.4 * (noise(u, 0, 4, row) - 0.5);
  return 2 * Math.abs(v * STROKES_PER_TILE - middle) + 0.45 * noise(u, 0, 5, row + 50) ** 2;
}

function paper(u: number, v: number): number {
  return (0.25 * noise(u, v, 8, 1) + 0.35 * noise(u, v, 32, 2) + 0.4 * noise(u, v, 64, 3)) ** 2;
}

for (const [draw, size] of [
  [strokes, 256],
  [paper, 128],
] as const) {
  const grey = (x: number, y: number) => Array(3).fill(255 * Math.min(draw((x + 0.5) / size, (y + 0.5) / size), 1));
  writeFileSync(new URL(`ink-hatch/${draw.name}.png`, import.meta.url), png('', grey, size, size).bytes);
}
