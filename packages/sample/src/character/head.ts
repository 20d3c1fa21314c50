/** The head's surface. Here x and y are measured from `HEAD_CENTRE`, as seen from the front. */
import type { Vec3 } from '@scope/mmd-formats';
import { arch, clamp, ease, lerp, lookUp, steps } from '../tools/curves.ts';
import { type Mesh, type Point, sheet } from '../tools/mesh.ts';
import { add, between, cross, subtract, unit, type Vec2 } from '../tools/vector.ts';
import { HEAD_CENTRE } from './figure.ts';

const [CHIN, BROW, CROWN] = [-1.95, 0.45, 2.35];

/** The face's texture covers this far from the centre. */
export const FACE_REACH = 2.4;

/** Height, half width, and the z of the front and of the back. */
const JAW = [
  [CHIN, 0, -1.3, -1.3],
  [-1.9, 0.3, -1.52, -0.8],
  [-1.75, 0.78, -1.68, -0.1],
  [-1.45, 1.39, -1.83, 0.55],
  [-1.05, 1.81, -1.92, 1.2],
  [-0.5, 1.98, -1.9, 1.75],
  [0, 2.03, -1.9, 1.98],
  [BROW, 2.05, -1.92, 2.05],
];

function section(y: number): number[] {
  const [width, front, back] = lookUp(JAW, y);
  const dome = arch(Math.max(0, y - BROW) / (CROWN - BROW));
  return [width * dome, front * dome, back * dome];
}

function onSkull(angle: number, y: number): Vec3 {
  const [width, front, back] = section(y);
  const [x, cos] = [Math.sin(angle) * width, Math.cos(angle)];
  // The face is flatter than the back of the head, so that both eyes read from the side.
  const forward = cos > 0 ? cos * (1 + 0.22 * Math.sin(angle) ** 2 * cos) : cos;
  const nose = cos > 0 ? 0.11 * Math.exp(-((x / 0.16) ** 2) - ((y + 0.9) / (y > -0.9 ? 0.26 : 0.13)) ** 2) : 0;
  return add(HEAD_CENTRE, [x, y, lerp(back, front, 0.5 + forward / 2) - nose]);
}

function skinPoint(angle: number, y: number, lift = 0): Point {
  const row = clamp(y, CHIN + 0.02, CROWN - 0.02);
  const right = subtract(onSkull(angle + 0.02, row), onSkull(angle - 0.02, row));
  const normal = unit(cross(right, subtract(onSkull(angle, row - 0.02), onSkull(angle, row + 0.02))));
  const position = add(onSkull(angle, y), normal, lift);
  const facing = ease(0.15, 0.7, -normal[2]);
  return {
    position,
    // Normals that lean forward keep shade off the cheeks, as an animator would.
    normal: unit(between(normal, [0, 0.15, -1], facing * 0.75)),
    uv: [0.5 + position[0] / FACE_REACH / 2, 0.5 - y / FACE_REACH / 2],
    weights: [['頭', 1]],
    edge: 1 - 0.7 * ease(1.3, 1.1, Math.abs(angle)) * ease(-1.2, -0.7, y),
  };
}

/** The point of the face at x and y, raised off the skin by `lift`. */
export function onFace([x, y]: Vec2, lift = 0): Point {
  return skinPoint(Math.asin(clamp(x / section(y)[0], -1, 1)), y, lift);
}

const halfColumns = () => [...steps(15, 0, 1.2), ...steps(9, 1.2, Math.PI).slice(1)];
const rows = () => [
  ...steps(7, Math.PI / 2, 0).map((pitch) => lerp(BROW, CROWN, Math.sin(pitch))),
  ...steps(22, BROW, -1.75).slice(1),
  ...[-1.83, -1.89, -1.93, CHIN],
];

/** The cells that the skull leaves open for the eyelids to fill. */
const SOCKET = { inner: 1, outer: 13, top: 7, bottom: 22 };

/** The left socket's rim as a closed loop, anticlockwise from the front. */
export function socketRim(): Vec2[] {
  const { inner, outer, top, bottom } = SOCKET;
  const [angles, heights] = [halfColumns(), rows()];
  const run = (from: number, to: number) =>
    steps(Math.abs(to - from), from, to)
      .slice(1)
      .map(Math.round);
  const corners = [
    [outer, top],
    ...run(outer, inner).map((column) => [column, top]),
    ...run(top, bottom).map((row) => [inner, row]),
    ...run(inner, outer).map((column) => [column, bottom]),
    ...run(bottom, top).map((row) => [outer, row]),
  ];
  return corners.map(([column, row]) => [onSkull(angles[column], heights[row])[0], heights[row]]);
}

/** The left half of the head. */
export function halfSkull(): Mesh {
  const { inner, outer, top, bottom } = SOCKET;
  const inSocket = (column: number, row: number) => column >= inner && column < outer && row >= top && row < bottom;
  return sheet(halfColumns(), rows(), skinPoint, inSocket);
}
