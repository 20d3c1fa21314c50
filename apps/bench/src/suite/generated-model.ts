import { writePmx } from '@scope/mmd-formats';
import { ball, bone, modelOf, png, type TestImage, vertexMorph } from '@scope/testkit';

const USUAL = { materials: 30, bones: 200, morphs: 100, textures: 3 };
/** 41 by 41 vertices, so that 30 balls have 50,430. */
const SEGMENTS = 40;
const TEXTURE_SIZE = 512;
const VERTICES_PER_MORPH = 400;

/** The files of a model of outlined, textured balls, with `scale` times what a usual character has of everything. */
export function generatedModel(scale: number): TestImage[] {
  const times = <T>(count: number, make: (index: number) => T): T[] =>
    Array.from({ length: count * scale }, (_, index) => make(index));
  const textures = times(USUAL.textures, (i) =>
    png(`${i}.png`, (x, y) => [x >> 1, y >> 1, i * 40, x + y < 64 ? 128 : 255], TEXTURE_SIZE, TEXTURE_SIZE),
  );
  const columns = Math.ceil(Math.sqrt(USUAL.materials * scale));
  const step = 20 / columns;
  const balls = times(USUAL.materials, (i) =>
    ball({
      centre: [((i % columns) + 0.5) * step - 10, (Math.floor(i / columns) + 0.5) * step, 0],
      radius: 0.45 * step,
      segments: SEGMENTS,
      texture: textures[i % textures.length],
      sharedToon: 1,
      hasEdge: true,
    }),
  );

  const model = modelOf(...balls);
  const { count, boneIndices } = model.vertices;
  model.bones = times(USUAL.bones, (i) => bone(`bone${i}`, [0, i % 20, 0], { parent: (i - 1) >> 1 }));
  for (let vertex = 0; vertex < count; vertex++) boneIndices[vertex * 4] = (vertex / count) * model.bones.length;
  model.morphs = times(USUAL.morphs, (i) => {
    const vertices = Array.from({ length: VERTICES_PER_MORPH }, (_, k) => i * VERTICES_PER_MORPH + k);
    return vertexMorph(`morph${i}`, vertices, [0, 0.1, 0]);
  });
  return [{ path: 'model.pmx', bytes: writePmx(model) }, ...textures];
}
