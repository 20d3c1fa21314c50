import type { Vec3 } from '@scope/mmd-formats';
import { multiplyRotations } from '../math/rotation.ts';

/** Euler angles are ill-defined where the middle one reaches 90°. */
const MAX_MIDDLE_ANGLE = (88 * Math.PI) / 180;
const [X, Y, Z] = [0, 1, 2];

const angles = /* @__PURE__ */ new Float64Array(3);
const factor = /* @__PURE__ */ new Float64Array(4);

/** The range of Euler angles that an IK link may take. */
export class AngleLimits {
  /** No axis is free. */
  readonly locked: boolean;
  /** The axis of a link that has only one free, as a knee has, or −1. */
  readonly hinge: number;

  readonly #min: Float64Array;
  readonly #max: Float64Array;
  /** The order of the angles. The middle one is an axis that stays clear of 90°, if there is one. */
  readonly #order: Vec3;

  constructor(limits: { min: Vec3; max: Vec3 }) {
    const min = Float64Array.from(limits.min, (value, axis) => Math.min(value, limits.max[axis]));
    const max = Float64Array.from(limits.max, (value, axis) => Math.max(value, limits.min[axis]));
    const free = [X, Y, Z].filter((axis) => min[axis] !== 0 || max[axis] !== 0);
    const isNarrow = (axis: number) => min[axis] > -Math.PI / 2 && max[axis] < Math.PI / 2;
    this.locked = free.length === 0;
    this.hinge = free.length === 1 ? free[0] : -1;
    this.#min = min;
    this.#max = max;
    this.#order = isNarrow(X) ? [Y, X, Z] : isNarrow(Y) ? [Z, Y, X] : [X, Z, Y];
  }

  /**
   * Brings the rotation at `q[at]` into range.
   * @param bounce Reflects an angle off the bound that it crossed, which makes a straight knee bend the right way.
   */
  apply(q: Float64Array, at: number, bounce: boolean): void {
    this.#measure(q, at);
    for (let i = 0; i < 4; i++) q[at + i] = i < 3 ? 0 : 1;
    for (let i = 0; i < 3; i++) {
      const axis = this.#order[i];
      const min = this.#min[axis];
      const max = this.#max[axis];
      if (min === 0 && max === 0) continue;
      const bound = Math.min(Math.max(angles[i], min), max);
      const reflected = 2 * bound - angles[i];
      const angle = bounce && reflected >= min && reflected <= max ? reflected : bound;
      factor[X] = factor[Y] = factor[Z] = 0;
      factor[axis] = Math.sin(angle / 2);
      factor[3] = Math.cos(angle / 2);
      multiplyRotations(q, at, q, at, factor, 0);
    }
  }

  /** Writes the angles about the free axes to `angles`. All three orders are odd, so one formula serves them. */
  #measure(q: Float64Array, at: number): void {
    const order = this.#order;
    const { hinge } = this;
    const a = q[at + order[0]],
      b = q[at + order[1]],
      c = q[at + order[2]],
      w = q[at + 3];
    if (hinge < 0 || hinge === order[0]) angles[0] = Math.atan2(2 * (b * c + a * w), 1 - 2 * (a * a + b * b));
    if (hinge < 0 || hinge === order[2]) angles[2] = Math.atan2(2 * (a * b + c * w), 1 - 2 * (b * b + c * c));
    if (hinge < 0 || hinge === order[1]) {
      const middle = Math.asin(Math.min(Math.max(2 * (b * w - a * c), -1), 1));
      angles[1] = Math.min(Math.max(middle, -MAX_MIDDLE_ANGLE), MAX_MIDDLE_ANGLE);
    }
  }
}
