import type { Vec3 } from '@scope/mmd-formats';

/** Triangles in MMD's space: the camera looks along +z, and front faces are clockwise. */
export interface Shape {
  positions: number[];
  normals: number[];
  uvs: number[];
  indices: number[];
}

export interface QuadOptions {
  centre?: Vec3;
  size?: number | [width: number, height: number];
  normal?: Vec3;
  uv?: [left: number, top: number, right: number, bottom: number];
  facingAway?: boolean;
}

/** A square that faces the camera. Its vertices are top left, top right, bottom right and bottom left. */
export function quadShape(options: QuadOptions = {}): Shape {
  const { centre: [x, y, z] = [0, 0, 0], size = 2, normal = [0, 0, -1], uv = [0, 0, 1, 1] } = options;
  const [w, h] = typeof size === 'number' ? [size / 2, size / 2] : [size[0] / 2, size[1] / 2];
  const [left, top, right, bottom] = uv;
  return {
    positions: [x - w, y + h, z, x + w, y + h, z, x + w, y - h, z, x - w, y - h, z],
    normals: [...normal, ...normal, ...normal, ...normal],
    uvs: [left, top, right, top, right, bottom, left, bottom],
    indices: options.facingAway ? [0, 2, 1, 0, 3, 2] : [0, 1, 2, 0, 2, 3],
  };
}

export interface BallOptions {
  centre?: Vec3;
  radius?: number;
  segments?: number;
}

export function ballShape({ centre = [0, 0, 0], radius = 1, segments = 24 }: BallOptions = {}): Shape {
  const shape: Shape = { positions: [], normals: [], uvs: [], indices: [] };
  for (let row = 0; row <= segments; row++) {
    for (let column = 0; column <= segments; column++) {
      const [down, around] = [(row / segments) * Math.PI, (column / segments) * 2 * Math.PI];
      const normal = [Math.sin(down) * Math.sin(around), Math.cos(down), -Math.sin(down) * Math.cos(around)];
      shape.positions.push(...normal.map((n, axis) => centre[axis] + n * radius));
      shape.normals.push(...normal);
      shape.uvs.push(column / segments, row / segments);
      const [here, below] = [row * (segments + 1) + column, (row + 1) * (segments + 1) + column];
      if (row < segments && column < segments) shape.indices.push(here, here + 1, below + 1, here, below + 1, below);
    }
  }
  return shape;
}
