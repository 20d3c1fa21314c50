import { along, arch, ease, lerp, lookUp, steps, TURN } from '../tools/curves.ts';
import {
  attach,
  bothSides,
  chainWeights,
  edit,
  join,
  type Mesh,
  place,
  roundedRows,
  sheet,
  tube,
  type Weights,
  wrap,
} from '../tools/mesh.ts';
import { plumpStar } from '../tools/shapes.ts';
import { add, around } from '../tools/vector.ts';
import { armTube, legSkin, legTube, spineSkin } from './body.ts';
import { cutFrom, SKIRT_FOLDS } from './fabrics.ts';
import { ANKLE, ARM, onSkirt, onTorso, SKIRT_JOINTS, SKIRT_PANELS, skirtBone } from './figure.ts';
import { onHair } from './hair.ts';

function skirtWeights(angle: number, drop: number): Weights {
  const across = ((angle / TURN + 1) % 1) * SKIRT_PANELS;
  const panel = Math.floor(across);
  const chain = (index: number, share: number): Weights => {
    const bones = ['下半身', ...SKIRT_JOINTS.map((_, link) => skirtBone(index, link))];
    return chainWeights(bones, SKIRT_JOINTS, drop, 0.16).map(([bone, weight]) => [bone, weight * share]);
  };
  return [...chain(panel, 1 - (across - panel)), ...chain(panel + 1, across - panel)];
}

const fold = (angle: number, drop: number) => 0.11 * drop * Math.cos(angle * SKIRT_FOLDS);

function skirt(): Mesh {
  // The fabric runs to and fro, one fold each way, so the mesh needs no seams.
  const toAndFro = (angle: number) => Math.acos(Math.cos((angle * SKIRT_FOLDS) / 2)) / TURN;
  const cloth = wrap(
    SKIRT_FOLDS * 8,
    steps(12).map((t) => t ** 1.4),
    (angle, drop) => ({
      position: onSkirt(angle, drop, fold(angle, drop)),
      uv: [toAndFro(angle), drop],
      weights: skirtWeights(angle, drop),
    }),
  );
  // The last row turns the hem under, which gives it an outline.
  const petticoat = wrap(SKIRT_FOLDS * 12, [0, 0.5, 0.9, 1, 1.01], (angle, t) => {
    const ruffle = Math.cos(angle * SKIRT_FOLDS * 2);
    const reach = t > 1 ? 0 : t * (0.24 + 0.08 * ruffle);
    const hem = onSkirt(angle, 0.94, fold(angle, 0.94) - 0.1 + reach);
    const drop = (t > 1 ? 0.8 : t) * (0.62 + 0.06 * ruffle);
    return { position: add(hem, [0, -drop, 0]), weights: skirtWeights(angle, 1) };
  });
  return join(cutFrom('skirt', cloth), cutFrom('frill', petticoat));
}

function bloomers(): Mesh {
  const seat = wrap(16, roundedRows(8), (angle, t) => ({
    position: around(angle, lerp(9.9, 7.9, t), 1.15 * arch(2 * t - 1, 2.5), 0.8 * arch(2 * t - 1, 2.5)),
  }));
  const leg = legTube(8.9, 6.9, 8, (t) => 0.16 * arch(2 * t - 1, 3) - 0.02);
  return cutFrom('frill', join(attach(seat, '下半身'), bothSides(leg)));
}

function bodice(): Mesh {
  const ring = (rows: number[], lift: (y: number) => number) =>
    wrap(32, rows, (angle, y) => ({
      position: onTorso(angle, y, lift(y)),
      // The front gets all of the fabric's width, as the back is plain.
      uv: [Math.min(1, Math.abs(angle)), (rows[0] - y) / (rows[0] - rows[rows.length - 1])],
      ...spineSkin(y),
    }));
  const sash = ring(
    roundedRows(6).map((t) => lerp(10.45, 9.98, t)),
    (y) => 0.04 + 0.1 * arch((y - 10.215) / 0.235, 4) + 0.25 * ease(10.25, 9.7, y),
  );
  return join(
    cutFrom(
      'bodice',
      ring([12.95, 12.85, 12.75, ...steps(12, 12.6, 9.8)], () => 0),
    ),
    cutFrom('sash', sash),
  );
}

/** A round collar that lies on the shoulders and parts at the throat. Its edge turns under too. */
function collar(): Mesh {
  const half = sheet(
    roundedRows(24).map((t) => lerp(0.03, Math.PI, t)),
    [...steps(8), 1.01],
    (angle, t) => {
      const depth = lookUp(
        [
          [0, 0.2],
          [0.2, 0.72],
          [0.6, 0.92],
          [1.1, 0.66],
          [1.57, 0.42],
          [2.1, 0.8],
          [2.6, 1.15],
          [Math.PI, 1.2],
        ],
        angle,
      )[0];
      const [reach, lift] = t > 1 ? [0.9, 0] : [t, 0.05 + 0.1 * t];
      const position = add(onTorso(angle, 12.95 - depth * reach ** 1.5, lift), [0, 0.07, 0]);
      return { position, uv: [0.5, Math.min(1, t)], edge: ease(0.1, 0.5, t) };
    },
  );
  return cutFrom('collar', attach(bothSides(half), '上半身2'));
}

function sleeve(): Mesh {
  const cuff = (from: number, to: number, radius: number, flare: number) =>
    cutFrom(
      'frill',
      armTube(from, to, (t) => (radius + flare * t) * lerp(0.7, 1, arch(2 * t - 1, 5)), roundedRows(6)),
    );
  return join(
    cutFrom(
      'sleeve',
      armTube(-0.42, 1.2, (t) => 0.58 * arch(2 * t * 0.94 - 1, 2.2)),
    ),
    cuff(1.1, 1.38, 0.37, 0.04),
    cuff(ARM.wrist - 0.4, ARM.wrist - 0.08, 0.27, 0.07),
  );
}

/** A bow about 2 wide, facing −z. */
function bow(tailLength: number): Mesh {
  const loop = tube({
    path: (t) => [t, 0.22 * t * t, 0],
    radius: (t) => [(0.1 + 0.48 * t) * arch(t, 6), (0.06 + 0.2 * t) * arch(t, 3)],
    rows: steps(10).map((t) => Math.sin((t * Math.PI) / 2)),
  });
  const tail = tube({
    path: (t) =>
      along(
        [
          [0.03, 0, 0.03],
          [0.28, -0.5 * tailLength, -0.03],
          [0.58, -tailLength, 0],
        ],
        t,
      ),
    radius: (t) => [(0.07 + 0.18 * t) * arch(t, 16), 0.05 * arch(t, 16)],
    sides: 8,
    rows: roundedRows(8),
  });
  const knot = tube({
    path: (t) => [0, 0.2 - 0.4 * t, -0.05],
    radius: (t) => 0.17 * arch(2 * t - 1, 3),
    rows: roundedRows(8),
  });
  return join(cutFrom('ribbon', bothSides(loop)), cutFrom('sash', join(bothSides(tail), knot)));
}

const starPin = () => cutFrom('gold', plumpStar());

function boot(): Mesh {
  const [x] = ANKLE;
  const height = (t: number) =>
    lookUp(
      [
        [0, 0.55],
        [0.35, 0.56],
        [0.65, 0.42],
        [1, 0.36],
      ],
      t,
    )[0];
  const foot = wrap(20, roundedRows(16), (angle, t) => {
    const round = arch(2 * t - 1, 3);
    const y = Math.max(0, height(t) * (0.8 + Math.cos(angle) * round));
    const side = Math.sin(angle);
    const width = lerp(0.41, 0.5, ease(0.1, 0.7, t)) * round;
    return {
      position: [x + Math.sign(side) * Math.abs(side) ** 0.75 * width, y, lerp(0.68, -1.3, t)],
      uv: [0.5 + 0.5 * (1 - Math.min(1, y / 0.42)), t],
      weights: [['左足首', 1]],
    };
  });
  const shaft = legTube(2.1, 0.5, 8, (t) => 0.07 + 0.03 * t);
  const cuff = legTube(2.35, 1.85, 8, (t) => 0.22 * arch(2 * t - 1, 3));
  const charm = edit(place(bow(0.6), [x, 1.72, -0.38], [0, 0.1, -1], 0.36), () => legSkin(1.72));
  return join(cutFrom('boot', foot), cutFrom('leather', shaft), cutFrom('frill', cuff), charm);
}

export function dress(): Mesh {
  const sock = cutFrom(
    'sock',
    legTube(4.25, 2, 12, (t) => (t ? 0.03 : 0)),
  );
  return join(bodice(), collar(), skirt(), bloomers(), bothSides(join(sleeve(), sock)));
}

export function ribbons(): Mesh {
  const inHair = bothSides(place(bow(0.9), [2.05, 17.15, 0.05], [0.5, 0.3, -0.8], 1, -0.75));
  const pins = join(
    place(starPin(), onHair(0.72, 0.8, 0.2), [0.6, 0.3, -0.8], 0.4, 0.25),
    place(starPin(), onHair(0.93, 0.93, 0.2), [0.75, 0.1, -0.7], 0.25, -0.2),
  );
  return join(
    attach(join(inHair, pins), '頭'),
    attach(
      join(
        place(bow(1.15), [0, 12.25, -0.95], [0, 0.25, -1], 0.72),
        place(starPin(), [0, 12.28, -1.12], [0, 0.25, -1], 0.22),
      ),
      '上半身2',
    ),
    attach(place(bow(1.1), [0, 10.3, 1.05], [0, 0.7, 1], 1.25), '下半身'),
  );
}

export const boots = (): Mesh => bothSides(boot());
