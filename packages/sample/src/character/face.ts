/** Everything on the face that moves. It is built once for each expression, and a morph is the difference. */
import { arch, ease, lerp, steps, TURN } from '../tools/curves.ts';
import { attach, edit, join, type Mesh, mirror, roundedRows, sheet } from '../tools/mesh.ts';
import type { Vec2 } from '../tools/vector.ts';
import { onFace, socketRim } from './head.ts';

/** An eye is open, or shut in a blink or a smile. */
export type EyeShape = 'open' | 'shut' | 'smiling' | 'wide' | 'narrow';

export interface BrowShape {
  raise: number;
  /** Lifts the inner end. */
  worry: number;
  bend: number;
}

export interface MouthShape {
  width: number;
  /** How far each lip leaves the closed line. */
  upper: number;
  lower: number;
  smile: number;
}

export const RESTING_BROW: BrowShape = { raise: 0, worry: 0, bend: 0.08 };
export const RESTING_MOUTH: MouthShape = { width: 0.21, upper: 0, lower: 0, smile: 0.085 };

const EYE = { x: 0.93, y: -0.36, width: 0.53 };

/** A pen line on the face. */
function stroke(path: (t: number) => Vec2, width: (t: number) => number, lift: number, count = 12): Mesh {
  return sheet(roundedRows(count), [0.5, -0.5], (t, side) => {
    const [[x, y], [x0, y0], [x1, y1]] = [t, Math.max(0, t - 0.01), Math.min(1, t + 0.01)].map(path);
    const reach = (side * width(t)) / (Math.hypot(x1 - x0, y1 - y0) || 1);
    return { ...onFace([x - (y1 - y0) * reach, y + (x1 - x0) * reach], lift), uv: [t, 0.5 - side] };
  });
}

const pointed = (width: number) => (t: number) => width * Math.sin(Math.PI * t) ** 0.6;

const isOpen = (shape: EyeShape) => shape !== 'shut' && shape !== 'smiling';

/** The edge of the left eye's opening. The outer corner is at angle 0 and the top at a quarter turn. */
function lidEdge(shape: EyeShape, angle: number): Vec2 {
  const across = Math.cos(angle);
  const bow = 1 - across ** 2;
  const top = (height: number) => height * arch(across, 2.3) - 0.04 * across * bow;
  const bottom = -0.48 * arch(across, 2.5);
  const [upper, lower] = {
    open: [top(0.45), bottom],
    wide: [top(0.54), bottom * 1.06],
    narrow: [0.17 * arch(across, 4), bottom * 0.95],
    shut: [-0.08 - 0.18 * bow, -0.08 - 0.18 * bow],
    smiling: [-0.2 + 0.3 * bow, -0.2 + 0.3 * bow],
  }[shape];
  return [EYE.x + across * EYE.width, EYE.y + (Math.sin(angle) > 0 ? upper : lower)];
}

/** The skin between the socket's rim and the opening. */
function lids(shape: EyeShape): Mesh {
  return sheet(socketRim().toReversed(), steps(4), ([x, y], inward) => {
    const [edgeX, edgeY] = lidEdge(shape, Math.atan2(y - EYE.y, x - EYE.x));
    const point = onFace([lerp(x, edgeX, inward), lerp(y, edgeY, inward)]);
    return inward ? { ...point, edge: 0 } : point;
  });
}

function lashes(shape: EyeShape): Mesh {
  const open = Number(isOpen(shape));
  const edge = (angle: number, x = 0, y = 0): Vec2 => {
    const point = lidEdge(shape, angle);
    return [point[0] + x, point[1] + y];
  };
  const flick = (angle: number, direction: number, reach: number) => {
    const heading = shape === 'shut' ? -0.3 - direction * 1.6 : direction - (1 - open) * 0.4;
    const path = (t: number) =>
      edge(angle, Math.cos(heading + 0.35 * t) * reach * t, 0.02 + Math.sin(heading + 0.35 * t) * reach * t);
    return edit(
      stroke(path, (t) => 0.11 * (1 - t), 0.03, 4),
      () => ({ uv: [0.8, 0.5] }),
    );
  };
  const weight = (t: number) => lerp(0.1, 0.15, open) * Math.sin(Math.PI * t ** 1.25) ** 0.55;
  return join(
    stroke((t) => edge(lerp(2.8, open ? -0.3 : 0.02, t), 0, 0.025), weight, 0.025, 28),
    flick(0.42, 0.05, 0.24),
    flick(0.8, 0.4, 0.23),
    stroke((t) => edge(lerp(-1.85, -0.8, t)), pointed(0.035 * open), 0.015),
    stroke((t) => edge(lerp(2.3, 1.15, t), 0, 0.17), pointed(0.016 * open), 0.015),
  );
}

/** The white of the eye: a dish behind the lids, in the right half of the eyes' texture. */
function eyeWhite(): Mesh {
  return sheet(socketRim().toReversed(), [0, 0.12, 0.4, 0.7, 1], ([x, y], inward) => {
    const at: Vec2 = [lerp(x, EYE.x, inward), lerp(y, EYE.y, inward)];
    return { ...onFace(at, inward ? -0.2 : -0.02), uv: [0.75, 0.5 - (at[1] - EYE.y) * 0.55] };
  });
}

/** `side` turns the texture back on the mirrored eye, so that both highlights face one light. */
function iris(side: number): Mesh {
  const disc = sheet(steps(32, TURN, 0), steps(3, 1, 0), (angle, radius) => {
    const [x, y] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    return {
      ...onFace([EYE.x - 0.025 + x * 0.415, EYE.y + 0.01 + y * 0.52], -0.06),
      uv: [0.25 + side * x * 0.24, 0.5 - y * 0.48],
    };
  });
  return attach(disc, '左目');
}

function brow({ raise, worry, bend }: BrowShape): Mesh {
  const path = (t: number): Vec2 => [
    lerp(0.48, 1.36, t),
    0.6 + raise + worry * (0.6 - t) + bend * 4 * t * (1 - t) - 0.05 * t,
  ];
  return stroke(path, (t) => pointed(0.06)(t ** 0.7), 0.02);
}

export const eyes = (): Mesh => join(eyeWhite(), iris(1), mirror(join(eyeWhite(), iris(-1))));

export const brows = (shape: BrowShape): Mesh => join(brow(shape), mirror(brow(shape)));

export function eyelids(left: EyeShape, right: EyeShape): { face: Mesh; lashes: Mesh } {
  return { face: join(lids(left), mirror(lids(right))), lashes: join(lashes(left), mirror(lashes(right))) };
}

export function mouth({ width, upper, lower, smile }: MouthShape): Mesh {
  const at = (t: number, down: number): Vec2 => {
    const across = 2 * t - 1;
    return [across * width, -1.3 + smile * (across ** 2 - 0.5) + lerp(upper, -lower, down) * arch(across)];
  };
  const inside = sheet(roundedRows(16), steps(4), (t, down) => ({
    ...onFace(at(t, down), 0.015),
    uv: [t, 0.55 + (down - 0.5) * 0.85 * arch(2 * t - 1)],
  }));
  const lip = (down: number, weight: number) =>
    stroke(
      (t) => at(t, down),
      (t) => weight * lerp(0.6, 1, ease(0, 0.15, Math.min(t, 1 - t))),
      0.022,
      16,
    );
  return join(
    inside,
    edit(join(lip(0, 0.034), lip(1, 0.018)), () => ({ uv: [0.5, 0.02] })),
  );
}

/** The patch that carries a cheek's deeper blush. */
export function cheek(): Mesh {
  return sheet(steps(8), steps(4), (u, v) => ({
    ...onFace([lerp(0.5, 1.56, u), lerp(-0.8, -1.22, v) + 0.06 * u], 0.012),
    uv: [u, v],
  }));
}
