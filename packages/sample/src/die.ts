import { createStencilHole, type StencilHole } from '@scope/mmd-three';
import {
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from 'three';

/** The steps that draw the die, in order. */
export const DIE_PASSES = ['surface', 'mark', 'front', 'inside'] as const;
export type DiePass = (typeof DIE_PASSES)[number];

export interface DieFace {
  /** A plane with no hole in it. */
  mesh: Mesh<PlaneGeometry, Material>;
  /** Balls of radius `scale.x`, with their centres on the plane. */
  pips: Mesh<SphereGeometry, Material>[];
  hole: StencilHole;
}

export interface Die {
  /** A cube from −1 to 1. */
  root: Group;
  /** With 1 to 6 pips. */
  faces: DieFace[];
  /** Shows one step alone, in a flat colour if it draws none itself; or, with `null`, the finished die. */
  showPass(pass: DiePass | null): void;
  dispose(): void;
}

/** For 1 to 6 pips. Opposite faces add up to 7. */
const NORMALS = [
  [0, 0, 1],
  [1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [-1, 0, 0],
  [0, 0, -1],
];

/** Places in a grid of three by three, counted from the top left. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SPACING = 0.54;

/** Six planes and 21 balls, which stencil holes turn into a die. It needs a stencil buffer and some light. */
export function createDie(): Die {
  const plane = new PlaneGeometry(2, 2);
  const ball = new SphereGeometry(1, 32, 24);
  const ivory = new MeshStandardMaterial({ color: 0xfff8ec, roughness: 0.6 });
  const [red, blue] = [0xe8384a, 0x3f63c8].map((color) => new MeshStandardMaterial({ color, roughness: 0.35 }));
  const [marked, excluded] = [0x58c4b0, 0xffa83c].map((color) => new MeshBasicMaterial({ color }));
  const previews: Record<string, Material | undefined> = { mark: marked, front: excluded };

  const faces = PIPS.map((places, index) => {
    const mesh = new Mesh(plane, ivory);
    mesh.name = `face ${places.length}`;
    mesh.lookAt(new Vector3(...NORMALS[index]));
    mesh.position.fromArray(NORMALS[index]);
    const pips = places.map((place) => {
      const pip = new Mesh(ball, index === 0 ? red : blue);
      pip.name = 'pip';
      pip.position.set(((place % 3) - 1) * SPACING, (1 - Math.floor(place / 3)) * SPACING, 0);
      pip.scale.setScalar(index === 0 ? 0.45 : 0.22);
      return pip;
    });
    mesh.add(...pips);
    return { mesh, pips, hole: createStencilHole(mesh, pips) };
  });
  const root = new Group().add(...faces.map(({ mesh }) => mesh));
  root.name = 'die';

  return {
    root,
    faces,
    showPass(shown) {
      // Every pass still runs, as each leans on the depth and the marks of those before.
      ivory.colorWrite = shown === null || shown === 'surface';
      red.colorWrite = blue.colorWrite = shown === null || shown === 'inside';
      for (const pass of faces.flatMap(({ hole }) => hole.passes)) {
        pass.preview = (pass.name === shown && previews[pass.name]) || null;
      }
    },
    dispose() {
      root.removeFromParent();
      for (const { hole } of faces) hole.dispose();
      for (const resource of [plane, ball, ivory, red, blue, marked, excluded]) resource.dispose();
    },
  };
}
