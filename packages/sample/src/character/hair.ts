import type { Vec3 } from '@scope/mmd-formats';
import { along, arch, ease, lerp, steps, TURN } from '../tools/curves.ts';
import { attach, bothSides, chainWeights, edit, join, type Mesh, mirror, sheet, tube, wrap } from '../tools/mesh.ts';
import { band, gradient, over, paint, repeat, rgb, type SampleFile } from '../tools/paint.ts';
import { add, around, between, dot, subtract, unit } from '../tools/vector.ts';
import { COWLICK, HEAD_CENTRE, TAIL, tailBone } from './figure.ts';

/** The hair's outer shape. `drop` is 0 at the crown and 1 level with the brows; past that the hair hangs and tucks in. */
export function onHair(angle: number, drop: number, lift = 0): Vec3 {
  const pitch = (Math.min(drop, 1) * Math.PI) / 2;
  const hang = Math.max(0, drop - 1) * 3.6;
  const radius = Math.sin(pitch) * (1 - 0.026 * hang ** 2);
  const y = 0.45 + Math.cos(pitch) * (2.2 + lift) - hang;
  return add(add(HEAD_CENTRE, [0, 0, 0.08]), around(angle, y, radius * (2.32 + lift), radius * (2.22 + lift)));
}

/** Leans the normals towards those of one smooth dome, so that shade and shine run across the locks. */
function groom(mesh: Mesh): Mesh {
  return edit(mesh, ({ position, normal }) => {
    const [x, y, z] = subtract(position, add(HEAD_CENTRE, [0, 0.3, 0]));
    const dome = unit([x, y > 0 ? y : y * 0.35, z]);
    return { normal: unit(between(normal, dome, 0.85 * ease(0, 0.7, dot(normal, dome)))) };
  });
}

/** The angle round the head, half the width as an angle, the `drop` of the tip, its sideways curl, and the layer. */
type Lock = [angle: number, width: number, end: number, curl: number, lift: number];

function lock([angle, width, end, curl, lift]: Lock, taperFrom: number, flare = 0): Mesh {
  const rows = [...steps(7, 0.02, end - taperFrom), ...steps(8, end - taperFrom, end).slice(1)];
  const mesh = wrap(8, rows, (round, drop) => {
    const tip = Math.max(0, 1 - (end - drop) / taperFrom);
    const taper = 1 - tip ** 2.3;
    const height = lift * ease(0, 0.6, drop) + 0.085 * Math.cos(round) * taper * ease(0, 0.4, drop) + flare * tip ** 3;
    return {
      position: onHair(angle + curl * tip ** 2 + Math.sin(round) * width * taper, drop, height),
      uv: [0.5 + Math.sin(round) * 0.48, lerp(drop / 1.9, drop / end, 0.6)],
      edge: lerp(0.6, 1, ease(0.25, 0.85, drop)) * lerp(1, 0.5, tip ** 4),
    };
  });
  return attach(groom(mesh), '頭');
}

export function fringe(): Mesh {
  const locks: Lock[] = [
    [-0.82, 0.17, 1.24, 0.03, -0.03],
    [0.82, 0.17, 1.24, -0.03, -0.03],
    [-0.57, 0.17, 1.12, -0.09, 0],
    [0.58, 0.17, 1.13, 0.09, 0],
    [-0.34, 0.15, 1.14, -0.02, 0.02],
    [0.36, 0.15, 1.12, 0.05, 0.02],
    [-0.16, 0.075, 1.11, -0.02, -0.01],
    [0.17, 0.085, 1.17, -0.03, 0],
    [0, 0.16, 1.21, -0.05, 0.05],
  ];
  return join(...locks.map((shape) => lock(shape, 0.5)));
}

/** Fills the gaps between the locks. */
function scalp(): Mesh {
  const cap = sheet(steps(40, -TURN / 2, TURN / 2), steps(12), (angle, t) => {
    const drop = t * (0.7 + 0.8 * ease(0.9, 1.35, Math.abs(angle)) + 0.14 * ease(1.4, 1.9, Math.abs(angle)));
    return { position: onHair(angle, drop, -0.05), uv: [0.02, drop / 1.9], edge: 0.5 };
  });
  return attach(cap, '頭');
}

function bob(): Mesh {
  const back = [1.62, 1.96, 2.3, 2.64, 2.98].map((angle, i) =>
    lock([angle, 0.24, i % 2 ? 1.82 : 1.77, 0.06, i % 2 ? 0.05 : 0.01], 0.45, -0.12),
  );
  return bothSides(
    join(lock([1.05, 0.19, 1.82, -0.3, 0.08], 0.65, -0.1), lock([1.33, 0.21, 1.72, -0.12, 0.03], 0.5, 0.1), ...back),
  );
}

/** A core, and locks that twist round it and fan out at their tips. */
function tail(): Mesh {
  const links = TAIL.length - 1;
  const bones = ['頭', ...Array.from({ length: links }, (_, link) => tailBone(link))];
  const joints = [0.06, ...steps(links).slice(1, -1)];
  const fullness = (t: number) => 0.22 + 0.78 * Math.sin(Math.PI * t ** 0.95) ** 1.1;
  const strand = (phase: number, spread: number, end: number, width: number) =>
    tube({
      path(t) {
        const [at, turn] = [t * end, phase + t * 1.7];
        const reach = spread * (fullness(at) + 1.1 * ease(0.65, 1.1, t));
        const level = ease(0, 0.3, at);
        const offset: Vec3 = [Math.cos(turn) * level, Math.cos(turn) * (1 - level), Math.sin(turn)];
        return add(along(TAIL, at), offset, reach);
      },
      radius: (t) => width * fullness(t * 0.8) * (1 - t ** 4),
      sides: 10,
      rows: steps(24),
      detail: (t, angle) => ({
        uv: [0.5 + Math.sin(angle) * 0.48, 0.1 + t * 0.9],
        weights: chainWeights(bones, joints, t * end, 0.09),
        edge: ease(0, 0.25, t),
      }),
    });
  const ends = [0.86, 0.97, 0.8, 0.92, 0.76, 0.95];
  return join(strand(0, 0, 1, 0.8), ...ends.map((end, i) => strand((i / ends.length) * TURN, 0.56, end, 0.5)));
}

function cowlick(): Mesh {
  return tube({
    path: (t) => along(COWLICK, t),
    radius: (t) => [0.13 * arch(2 * t ** 1.3 - 1) * (1 - t ** 4) + 0.03 * (1 - t), 0.07 * (1 - t ** 2)],
    sides: 8,
    rows: steps(16),
    detail: (t) => ({ uv: [0.5, 0.3 + t * 0.2], weights: chainWeights(['頭', 'アホ毛'], [0.15], t, 0.15) }),
  });
}

export function hair(): Mesh {
  const left = tail();
  return join(scalp(), bob(), left, mirror(left), cowlick());
}

/** Strands run down the image. `tipOpacity` below 1 lets the brows and eyes show through. */
export function hairTexture(path: string, tip: number, tipOpacity: number): SampleFile {
  const length = gradient([0, 0xf79fb0], [0.3, 0xffb7c0], [0.62, 0xffc2c6], [1, tip]);
  const shade = rgb(0xe57f9f);
  return paint(path, 64, 128, (u, v) => {
    const strands =
      band(u - 0.3, 0.008, 0.02) * band(v - 0.6, 0.15, 0.2) + band(u - 0.66, 0.008, 0.02) * band(v - 0.5, 0.1, 0.2);
    const color = over(length(v), shade, 0.55 * ease(0.22, 0.5, Math.abs(u - 0.5)) * ease(0, 0.4, v) + 0.35 * strands);
    return [...color, lerp(1, tipOpacity, ease(0.52, 0.78, v))];
  });
}

/** A sphere map: the ring of shine, and a faint rim light. */
export function hairShine(): SampleFile {
  return paint('textures/hair-shine.png', 128, 128, (u, v) => {
    const [x, y] = [2 * u - 1, 1 - 2 * v];
    const height = y - 0.42 - 0.14 * x * x;
    const teeth = Math.abs(repeat(x, 7)) * 0.07;
    const ring =
      (band(height, 0.012 + teeth, 0.018) * 0.15 + band(height, 0.06, 0.12) * 0.07) * ease(0.95, 0.55, Math.abs(x));
    const light = ring + 0.07 * ease(0.8, 1, Math.hypot(x, y)) * ease(-0.4, 0.4, y);
    return [light, light, light * 0.85];
  });
}
