import type { Vec3 } from '@scope/mmd-formats';

export type Vec2 = [x: number, y: number];

export const add = (a: Vec3, b: Vec3, times = 1): Vec3 => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const subtract = (a: Vec3, b: Vec3): Vec3 => add(a, b, -1);
export const scale = (a: Vec3, times: number): Vec3 => add([0, 0, 0], a, times);
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const unit = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));
export const between = (a: Vec3, b: Vec3, t: number): Vec3 => add(a, subtract(b, a), t);
export const flipX = ([x, y, z]: Vec3): Vec3 => [-x, y, z];

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** A point on a level ellipse. Angle 0 is the front (−z), and a quarter turn is the model's left (+x). */
export function around(angle: number, y: number, radiusX: number, radiusZ: number = radiusX): Vec3 {
  return [Math.sin(angle) * radiusX, y, -Math.cos(angle) * radiusZ];
}
