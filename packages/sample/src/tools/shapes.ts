/** Small meshes round the origin, facing −z, for `place` to put somewhere. */
import { lookUp, steps } from './curves.ts';
import { type Mesh, sheet, wrap } from './mesh.ts';
import { starReach } from './paint.ts';
import { around } from './vector.ts';

/** A rectangle. */
export function panel(width: number, height: number): Mesh {
  return sheet([-0.5, 0.5], [0.5, -0.5], (x, y) => ({ position: [x * width, y * height, 0] }));
}

export function ball(radius: number, sides = 24): Mesh {
  return wrap(sides, steps(sides / 2, 0, Math.PI), (angle, pitch) => ({
    position: around(angle, Math.cos(pitch) * radius, Math.sin(pitch) * radius),
  }));
}

/** Turned on a lathe. The profile is radius and height, from the top down. */
export function turned(...profile: [radius: number, y: number][]): Mesh {
  const table = profile.map((point, i) => [i, ...point]);
  return wrap(24, steps((profile.length - 1) * 2, 0, profile.length - 1), (angle, t) => {
    const [radius, y] = lookUp(table, t);
    return { position: around(angle, y, radius) };
  });
}

/** A plump star of radius 1. */
export function plumpStar(): Mesh {
  return wrap(30, steps(6, 0, Math.PI), (angle, pitch) => {
    const reach = Math.min(0.92, starReach(angle)) * Math.sin(pitch);
    return { position: [-Math.sin(angle) * reach, Math.cos(angle) * reach, -0.25 * Math.cos(pitch)] };
  });
}
