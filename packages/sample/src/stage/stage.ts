import { type Vec3, writePmx } from '@scope/mmd-formats';
import { bone } from '@scope/testkit';
import { assemble, type Part } from '../tools/assemble.ts';
import { lerp, steps, TURN } from '../tools/curves.ts';
import { attach, edit, join, type Mesh, place, sheet, tube } from '../tools/mesh.ts';
import { type SampleFile, toonRamp } from '../tools/paint.ts';
import { ball, panel, plumpStar, turned } from '../tools/shapes.ts';
import { add, between, type Vec2 } from '../tools/vector.ts';
import { buntingTexture, floorTexture, rugTexture, skyTexture, wallTexture } from './stage-textures.ts';

/** The room has no ceiling and no front, so that the light and the camera get in. */
const ROOM = { halfWidth: 18, height: 26, back: 14, front: -16 };

const tiled = (mesh: Mesh, across: number, down = 1) =>
  edit(mesh, ({ uv: [u, v] }) => ({ uv: [u * across, v * down] }));

function layFlat(mesh: Mesh, centre: Vec3): Mesh {
  return edit(mesh, ({ position: [x, y] }) => ({ position: add(centre, [x, 0, y]), normal: [0, 1, 0] }));
}

function wall(width: number, x: number, z: number, facing: Vec3): Mesh {
  return place(tiled(panel(width, ROOM.height), Math.round(width / 4.3)), [x, ROOM.height / 2, z], facing);
}

function oval(halfWidth: number, halfHeight: number): Mesh {
  return sheet(steps(48, TURN, 0), [1, 0], (angle, radius) => {
    const [x, y]: Vec2 = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    return { position: [x * halfWidth, y * halfHeight, 0], normal: [0, 0, -1], uv: [0.5 + x / 2, 0.5 - y / 2] };
  });
}

function frame(halfWidth: number, halfHeight: number, radius: number): Mesh {
  const path = (t: number): Vec3 => [Math.sin(t * TURN) * halfWidth, -Math.cos(t * TURN) * halfHeight, 0];
  return tube({ path, radius: () => radius, sides: 8, rows: steps(48) });
}

function rod(from: Vec3, to: Vec3, radius: number): Mesh {
  return tube({ path: (t) => between(from, to, t), radius: () => radius, sides: 6, rows: [0, 1] });
}

function bunting(): { flags: Mesh; cord: Mesh } {
  const onCord = (t: number): Vec3 => [
    lerp(-1, 1, t) * ROOM.halfWidth,
    25.3 - 2.6 * Math.abs(Math.sin(t * TURN)),
    ROOM.back - 1,
  ];
  const flags = steps(15, 1 / 32, 31 / 32).map((t, i) =>
    sheet([-1, 1], [1, 0], (side, width) => ({
      position: add(onCord(t + side * width * 0.026), [0, (width - 1) * 2.2, 0]),
      uv: [((i % 4) + 0.5) / 4, 0.5],
    })),
  );
  return { flags: join(...flags), cord: tube({ path: onCord, radius: () => 0.07, sides: 5, rows: steps(32) }) };
}

function parts(): Part[] {
  const { halfWidth, back, front } = ROOM;
  const [depth, middle] = [back - front, (back + front) / 2];
  const toon = toonRamp('textures/toon-stage.png', 0xd8cde6, 0.55, 0.1);
  const inWindow = (mesh: Mesh) => place(mesh, [0, 13.8, back - 0.1]);
  // Turned so that a camera in front sees the dancer in it.
  const inMirror = (mesh: Mesh) => place(mesh, [11.5, 9.2, 7.5], [-0.56, 0, -0.83]);
  const onPedestal = (mesh: Mesh, y = 0) => place(mesh, [-11.5, y, 4]);
  const { flags, cord } = bunting();
  const hanging: [Vec3, number][] = [
    [[-14.5, 17.5, back - 2], 1.4],
    [[-11, 19.5, back - 2.5], 0.9],
    [[16, 19.8, back - 2], 1],
  ];

  const gold = join(
    inMirror(join(frame(4, 8, 0.35), place(plumpStar(), [0, 8.7, -0.3], undefined, 1.3))),
    inMirror(place(turned([0.3, 1.2], [0.6, 0.6], [2.2, 0.3], [2.5, 0]), [0, -9.2, 0])),
    onPedestal(turned([0, 5.9], [1.5, 6.2], [1.7, 5.9], [0.9, 5.3])),
    ...hanging.map(([at, size]) => place(plumpStar(), at, undefined, size)),
  );
  const pedestal = onPedestal(
    turned([0, 5.4], [2.2, 5.4], [2.3, 5], [0.9, 4.4], [0.6, 3.4], [1.1, 1.8], [0.8, 0.9], [2, 0.4], [2.2, 0]),
  );
  const woodwork = join(
    inWindow(frame(8, 8, 0.5)),
    inMirror(place(oval(4, 8), [0, 0, 0.2], [0, 0, 1])),
    cord,
    ...hanging.map(([at]) => rod([at[0], ROOM.height, at[2]], at, 0.04)),
  );
  return [
    {
      name: 'floor',
      mesh: layFlat(tiled(panel(2 * halfWidth, depth), 6, 5), [0, -0.04, middle]),
      texture: floorTexture(),
      toon,
    },
    { name: 'rug', mesh: layFlat(oval(8, 8), [0, 0, 0]), texture: rugTexture(), toon },
    {
      name: 'back wall',
      mesh: wall(2 * halfWidth, 0, back, [0, 0, -1]),
      texture: wallTexture('textures/wall-back.png', 0xffe3b8),
      toon,
    },
    {
      name: 'coral wall',
      mesh: wall(depth, -halfWidth, middle, [1, 0, 0]),
      texture: wallTexture('textures/wall-coral.png', 0xf8505e),
      toon,
    },
    {
      name: 'teal wall',
      mesh: wall(depth, halfWidth, middle, [-1, 0, 0]),
      texture: wallTexture('textures/wall-teal.png', 0x18bfae),
      toon,
    },
    { name: 'window', mesh: inWindow(oval(8, 8)), texture: skyTexture() },
    { name: 'bunting', mesh: flags, texture: buntingTexture(), toon, overrides: { doubleSided: true } },
    { name: 'pedestal', mesh: pedestal, color: 0xb9a8ec, toon },
    { name: 'woodwork', mesh: woodwork, color: 0xfff8f0, toon },
    { name: 'gold', mesh: gold, color: 0xffd069, toon, overrides: { specular: [0.6, 0.55, 0.4], specularPower: 30 } },
    { name: 'mirror', mesh: inMirror(oval(4, 8)), color: 0xd5e9f5, toon },
    {
      name: 'glass',
      mesh: onPedestal(ball(2.6, 48), 8.55),
      color: 0x9fdcff,
      alpha: 0.4,
      toon,
      overrides: { specular: [1, 1, 1], specularPower: 60 },
    },
  ];
}

/** A small room's folder: its PMX first, then its textures. It has parts named `mirror` and `glass`. */
export function sampleStage(): SampleFile[] {
  const root = bone('全ての親', [0, 0, 0], { englishName: 'root' });
  const fixed = parts().map((part) => ({ ...part, mesh: attach(part.mesh, root.name) }));
  const { model, images } = assemble('Star room', fixed, [root]);
  return [{ path: 'star-room.pmx', bytes: writePmx(model) }, ...images];
}
