import type { KeyCursor } from './key-cursor.ts';

/**
 * Writes to `shares[channel]` how far that channel has come between the cursor's keys. Each key has a Bezier curve
 * for each entry of `shares`. MMD's own numbers come from these 12 halvings; an exact solver strays from them.
 */
export function ease(shares: Float64Array, channel: number, curves: Uint8Array, cursor: KeyCursor): void {
  const at = (cursor.to * shares.length + channel) * 4;
  const x = cursor.progress;
  if (x === 0 || (curves[at] === curves[at + 1] && curves[at + 2] === curves[at + 3])) {
    shares[channel] = x;
    return;
  }
  const x1 = curves[at] * (3 / 127);
  const x2 = curves[at + 2] * (3 / 127);
  let s = 0.5;
  for (let halving = 0, step = 0.25; halving < 12; halving++, step /= 2) {
    const error = s * ((1 - s) * ((1 - s) * x1 + s * x2) + s * s) - x;
    if (Math.abs(error) < 1e-9) break;
    s += step * (2 * +(error < 0) - 1);
  }
  shares[channel] = s * ((1 - s) * ((1 - s) * curves[at + 1] + s * curves[at + 3]) * (3 / 127) + s * s);
}
