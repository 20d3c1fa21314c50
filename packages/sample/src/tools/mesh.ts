import type { Vec3 } from '@scope/mmd-formats';
import { clamp, ease, steps, TURN } from './curves.ts';
import { add, cross, flipX, subtract, unit, type Vec2 } from './vector.ts';

/** Up to four bones, by name, with weights that sum to 1. */
export type Weights = [bone: string, weight: number][];

export interface Vertex {
  position: Vec3;
  normal: Vec3;
  uv: Vec2;
  weights: Weights;
  /** The outline's share of its full width. */
  edge: number;
  /** Bends as SDEF, round the second bone. */
  spherical?: boolean;
}

export interface Mesh {
  vertices: Vertex[];
  indices: number[];
}

export type Point = Partial<Vertex> & Pick<Vertex, 'position'>;

/** A sheet through every column and row. Seen from outside, columns run to the right and rows run down. */
export function sheet<Column>(
  columns: Column[],
  rows: number[],
  at: (column: Column, row: number) => Point,
  isHole?: (column: number, row: number) => boolean,
): Mesh {
  const width = columns.length;
  const points = rows.flatMap((row) => columns.map((column) => at(column, row)));
  const indices: number[] = [];
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < width - 1; column++) {
      const i = row * width + column;
      if (!isHole?.(column, row)) indices.push(i, i + 1, i + width + 1, i, i + width + 1, i + width);
    }
  }
  const normals = points[0].normal ? [] : smoothNormals(points, indices);
  const vertices = points.map(
    (point, i): Vertex => ({
      position: point.position,
      normal: point.normal ?? normals[i],
      uv: point.uv ?? [(i % width) / (width - 1), Math.floor(i / width) / (rows.length - 1)],
      weights: point.weights ?? [],
      edge: point.edge ?? 1,
      spherical: point.spherical,
    }),
  );
  return { vertices, indices };
}

/** Points at one place share a normal, so seams and poles do not show, nor split the outline. */
function smoothNormals(points: Point[], indices: number[]): Vec3[] {
  const places = points.map(({ position }) => position.reduce((key, x) => key * 2 ** 17 + Math.round(x * 1000), 0));
  const sums = new Map<number, Vec3>();
  for (let i = 0; i < indices.length; i += 3) {
    const corners = indices.slice(i, i + 3);
    const [a, b, c] = corners.map((corner) => points[corner].position);
    const normal = cross(subtract(b, a), subtract(c, a));
    for (const corner of corners) sums.set(places[corner], add(sums.get(places[corner]) ?? [0, 0, 0], normal));
  }
  return places.map((place) => unit(sums.get(place) ?? [0, 1, 0]));
}

/** A sheet that closes on itself, with its seam at the back. */
export function wrap(sides: number, rows: number[], at: (angle: number, row: number) => Point): Mesh {
  return sheet(steps(sides, -TURN / 2, TURN / 2), rows, at);
}

export interface Tube {
  path(t: number): Vec3;
  /** One radius, or half the width and half the thickness. */
  radius(t: number): number | Vec2;
  /** The way that the broad side faces. */
  facing?: Vec3;
  sides?: number;
  rows?: number[];
  detail?(t: number, angle: number): Partial<Vertex>;
}

/** Rows that crowd at both ends, where a rounded shape turns fastest. */
export const roundedRows = (count: number): number[] => steps(count).map((t) => (1 - Math.cos(t * Math.PI)) / 2);

export function tube({ path, radius, facing = [0, 0, -1], sides = 12, rows = roundedRows(12), detail }: Tube): Mesh {
  const sections = rows.map((t) => {
    const tangent = unit(subtract(path(clamp(t + 0.001)), path(clamp(t - 0.001))));
    const side = unit(cross(tangent, facing));
    const size = radius(t);
    const [width, thickness] = typeof size === 'number' ? [size, size] : size;
    return { t, centre: path(t), side, front: cross(side, tangent), width, thickness };
  });
  return wrap(sides, [...rows.keys()], (angle, row) => {
    const { t, centre, side, front, width, thickness } = sections[row];
    return {
      position: add(add(centre, side, Math.sin(angle) * width), front, Math.cos(angle) * thickness),
      uv: [angle / TURN + 0.5, t],
      ...detail?.(t, angle),
    };
  });
}

export function join(...meshes: Mesh[]): Mesh {
  const joined: Mesh = { vertices: [], indices: [] };
  for (const { vertices, indices } of meshes) {
    for (const index of indices) joined.indices.push(joined.vertices.length + index);
    for (const vertex of vertices) joined.vertices.push(vertex);
  }
  return joined;
}

export function edit(mesh: Mesh, change: (vertex: Vertex) => Partial<Vertex>): Mesh {
  return { vertices: mesh.vertices.map((vertex) => ({ ...vertex, ...change(vertex) })), indices: mesh.indices };
}

/** The name of a left bone's twin on the right. */
export const rightOf = (name: string): string => name.replace('左', '右').replace('left', 'right');

export function mirror(mesh: Mesh): Mesh {
  const { vertices } = edit(mesh, ({ position, normal, weights }) => ({
    position: flipX(position),
    normal: flipX(normal),
    weights: weights.map(([bone, weight]) => [rightOf(bone), weight]),
  }));
  return { vertices, indices: mesh.indices.toReversed() };
}

export const bothSides = (left: Mesh): Mesh => join(left, mirror(left));

/** Moves a mesh that was built round the origin, facing −z, so that it faces `facing`, rolled by `roll`. */
export function place(mesh: Mesh, origin: Vec3, facing: Vec3 = [0, 0, -1], size = 1, roll = 0): Mesh {
  const back = unit(subtract([0, 0, 0], facing));
  const right = unit(cross([0, 1, 0], back));
  const up = cross(back, right);
  const [sin, cos] = [Math.sin(roll), Math.cos(roll)];
  const turn = ([x, y, z]: Vec3) => add(add(add([0, 0, 0], right, x * cos - y * sin), up, x * sin + y * cos), back, z);
  return edit(mesh, ({ position, normal }) => ({ position: add(origin, turn(position), size), normal: turn(normal) }));
}

export const attach = (mesh: Mesh, bone: string): Mesh => edit(mesh, () => ({ weights: [[bone, 1]] }));

/** Weights at `at` along a chain. Each bone after the first takes over at its joint, within `blend` to either side. */
export function chainWeights(bones: string[], joints: number[], at: number, blend: number): Weights {
  const passed = [1, ...joints.map((joint) => ease(joint - blend, joint + blend, at)), 0];
  const weights: Weights = bones.map((bone, i) => [bone, passed[i] - passed[i + 1]]);
  return weights.filter(([, weight]) => weight > 1e-6);
}
