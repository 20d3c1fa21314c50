/** Numbers that a function reads or writes at an offset, so that nothing is allocated. */
export type Numbers = Float32Array | Float64Array | number[];

/** `out = a · b`: the rotation `b`, then `a`. `out` may be either of them. */
export function multiplyRotations(out: Numbers, o: number, a: Numbers, i: number, b: Numbers, j: number): void {
  const ax = a[i],
    ay = a[i + 1],
    az = a[i + 2],
    aw = a[i + 3];
  const bx = b[j],
    by = b[j + 1],
    bz = b[j + 2],
    bw = b[j + 3];
  out[o] = aw * bx + ax * bw + ay * bz - az * by;
  out[o + 1] = aw * by + ay * bw + az * bx - ax * bz;
  out[o + 2] = aw * bz + az * bw + ax * by - ay * bx;
  out[o + 3] = aw * bw - ax * bx - ay * by - az * bz;
}

/** A share of a rotation, along its short arc. The share may be negative, or more than 1. */
export function scaleRotation(out: Numbers, o: number, q: Numbers, i: number, share: number): void {
  const sine = Math.sqrt(q[i] ** 2 + q[i + 1] ** 2 + q[i + 2] ** 2);
  const halfAngle = Math.atan2(sine, Math.abs(q[i + 3])) * (q[i + 3] < 0 ? -share : share);
  const scale = sine > 0 ? Math.sin(halfAngle) / sine : 0;
  out[o] = q[i] * scale;
  out[o + 1] = q[i + 1] * scale;
  out[o + 2] = q[i + 2] * scale;
  out[o + 3] = Math.cos(halfAngle);
}

/** Turns the vector at `v[o]` in place. */
export function rotateVector(v: Numbers, o: number, q: Numbers, i: number): void {
  const x = q[i],
    y = q[i + 1],
    z = q[i + 2],
    w = q[i + 3];
  const tx = 2 * (y * v[o + 2] - z * v[o + 1]);
  const ty = 2 * (z * v[o] - x * v[o + 2]);
  const tz = 2 * (x * v[o + 1] - y * v[o]);
  v[o] += w * tx + y * tz - z * ty;
  v[o + 1] += w * ty + z * tx - x * tz;
  v[o + 2] += w * tz + x * ty - y * tx;
}
