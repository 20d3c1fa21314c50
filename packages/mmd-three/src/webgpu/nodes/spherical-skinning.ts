import { acos, cross, dot, Fn, If, length, max, min, normalize, sin, vec3, vec4 } from 'three/tsl';
import type { Node } from 'three/webgpu';
import type { Vec2, Vec3, Vec4 } from './bindings.ts';

export type Mat4 = Node<'mat4'>;

const column = (m: Mat4, index: number): Vec3 => (m as unknown as Vec4[])[index].xyz;

const scaleOf = /* @__PURE__ */ Fn(
  ([m]: [Mat4]) => max(vec3(length(column(m, 0)), length(column(m, 1)), length(column(m, 2))), 1e-9),
  { m: 'mat4', return: 'vec3' },
);

const rotationOf = /* @__PURE__ */ Fn(
  ([m]: [Mat4]) => {
    const scale = scaleOf(m).toVar();
    const [x, y, z] = [scale.x, scale.y, scale.z].map((size, axis) => column(m, axis).div(size).toVar());
    const q = vec4().toVar();
    // Whichever component is greatest is the one that is safe to build the others on.
    If(z.z.lessThan(0).and(x.x.greaterThan(y.y)), () => {
      q.assign(vec4(x.x.sub(y.y).sub(z.z).add(1), x.y.add(y.x), z.x.add(x.z), y.z.sub(z.y)));
    })
      .ElseIf(z.z.lessThan(0), () => {
        q.assign(vec4(x.y.add(y.x), y.y.sub(x.x).sub(z.z).add(1), y.z.add(z.y), z.x.sub(x.z)));
      })
      .ElseIf(x.x.lessThan(y.y.negate()), () => {
        q.assign(vec4(z.x.add(x.z), y.z.add(z.y), z.z.sub(x.x).sub(y.y).add(1), x.y.sub(y.x)));
      })
      .Else(() => {
        q.assign(vec4(y.z.sub(z.y), z.x.sub(x.z), x.y.sub(y.x), x.x.add(y.y).add(z.z).add(1)));
      });
    return normalize(q);
  },
  { m: 'mat4', return: 'vec4' },
);

/** The bone's rotation, on the same side of the hypersphere as `reference`. */
function rotationNear(bone: Mat4, reference: Vec4): Vec4 {
  const q = rotationOf(bone).toVar();
  return dot(q, reference).lessThan(0).select(q.negate(), q).toVar();
}

const rotate = (q: Vec4, v: Vec3): Vec3 => v.add(cross(q.xyz, cross(q.xyz, v).add(v.mul(q.w))).mul(2));

/** How one vertex moves: scaled, turned, then translated. */
export interface VertexMotion {
  turn(vector: Vec3): Vec3;
  translation: Vec3;
}

/** @param centres C, and the points that the two bones carry. */
export function sdef([a, b]: Mat4[], weights: Vec2, [c, c0, c1]: Vec3[]): VertexMotion {
  const p = rotationOf(a).toVar();
  const q = rotationNear(b, p);
  const angle = acos(min(dot(p, q), 1)).toVar();
  const shares = angle
    .lessThan(0.01)
    .select(weights, sin(weights.mul(angle)))
    .toVar();
  const rotation = normalize(p.mul(shares.x).add(q.mul(shares.y))).toVar();
  const scale = scaleOf(a).mul(weights.x).add(scaleOf(b).mul(weights.y)).toVar();
  const turn = (vector: Vec3): Vec3 => rotate(rotation, vector.mul(scale));
  const centre = a
    .mul(vec4(c0, 1))
    .mul(weights.x)
    .add(b.mul(vec4(c1, 1)).mul(weights.y));
  return { turn, translation: centre.xyz.sub(turn(c)) };
}

export function qdef(bones: Mat4[], weights: Vec4): VertexMotion {
  const first = rotationOf(bones[0]).toVar();
  const [real, dual, scale] = [vec4(0).toVar(), vec4(0).toVar(), vec3(0).toVar()];
  for (const [i, weight] of [weights.x, weights.y, weights.z, weights.w].entries()) {
    const q = rotationNear(bones[i], first).mul(weight).toVar();
    const t = column(bones[i], 3);
    real.addAssign(q);
    dual.addAssign(vec4(t.mul(q.w).add(cross(t, q.xyz)), dot(t, q.xyz).negate()));
    scale.addAssign(scaleOf(bones[i]).mul(weight));
  }
  const rotation = normalize(real).toVar();
  const translation = dual.xyz.mul(real.w).sub(real.xyz.mul(dual.w)).add(cross(real.xyz, dual.xyz));
  return { turn: (vector) => rotate(rotation, vector.mul(scale)), translation: translation.div(dot(real, real)) };
}
