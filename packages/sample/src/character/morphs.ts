import type { MorphData } from '@scope/mmd-formats';
import { groupMorph, materialMorph } from '@scope/testkit';
import { indexOfName, type Part } from '../tools/assemble.ts';
import type { Mesh } from '../tools/mesh.ts';
import { length, subtract } from '../tools/vector.ts';
import { type BrowShape, brows, type EyeShape, eyelids, type MouthShape, mouth, RESTING_BROW } from './face.ts';

type Label = Pick<MorphData, 'name' | 'englishName' | 'panel'>;

/** Each shape stands for the first vertices of the part of its name. */
function shapeMorph(label: Label, parts: Part[], shapes: Record<string, Mesh>): MorphData {
  const [vertices, offsets]: number[][] = [[], []];
  let first = 0;
  for (const { name, mesh } of parts) {
    for (const [i, { position }] of (shapes[name]?.vertices ?? []).entries()) {
      const offset = subtract(position, mesh.vertices[i].position);
      if (length(offset) < 1e-4) continue;
      vertices.push(first + i);
      offsets.push(...offset);
    }
    first += mesh.vertices.length;
  }
  return { ...label, kind: 'vertex', vertices: Uint32Array.from(vertices), offsets: Float32Array.from(offsets) };
}

export function morphs(parts: Part[]): MorphData[] {
  const eye = (name: string, englishName: string, left: EyeShape, right = left) =>
    shapeMorph({ name, englishName, panel: 'eye' }, parts, eyelids(left, right));
  const lips = (name: string, englishName: string, shape: MouthShape) =>
    shapeMorph({ name, englishName, panel: 'mouth' }, parts, { mouth: mouth(shape) });
  const brow = (name: string, englishName: string, shape: Partial<BrowShape>) =>
    shapeMorph({ name, englishName, panel: 'brow' }, parts, { brows: brows({ ...RESTING_BROW, ...shape }) });

  const list: MorphData[] = [
    eye('まばたき', 'blink', 'shut'),
    eye('笑い', 'smile', 'smiling'),
    eye('ウィンク', 'wink', 'smiling', 'open'),
    eye('ウィンク右', 'wink right', 'open', 'smiling'),
    eye('びっくり', 'surprised', 'wide'),
    eye('じと目', 'unimpressed', 'narrow'),
    lips('あ', 'a', { width: 0.26, upper: 0.08, lower: 0.27, smile: 0.08 }),
    lips('い', 'i', { width: 0.31, upper: 0.02, lower: 0.09, smile: 0.08 }),
    lips('う', 'u', { width: 0.09, upper: 0.06, lower: 0.08, smile: 0 }),
    lips('え', 'e', { width: 0.27, upper: 0.04, lower: 0.17, smile: 0.05 }),
    lips('お', 'o', { width: 0.15, upper: 0.13, lower: 0.21, smile: 0 }),
    lips('にやり', 'grin', { width: 0.3, upper: 0, lower: 0, smile: 0.14 }),
    lips('∧', 'pout', { width: 0.14, upper: 0, lower: 0, smile: -0.08 }),
    brow('にこり', 'cheerful', { raise: 0.05, bend: 0.15 }),
    brow('困る', 'troubled', { worry: 0.28, bend: -0.04 }),
    brow('真面目', 'serious', { worry: -0.12, bend: 0.02 }),
    brow('上', 'brows up', { raise: 0.16 }),
    brow('下', 'brows down', { raise: -0.14 }),
    brow('怒り', 'angry', { raise: -0.08, worry: -0.32, bend: 0 }),
    {
      ...materialMorph('照れ', { material: indexOfName(parts, 'blush'), operation: 'add', diffuse: [0, 0, 0, 1] }),
      englishName: 'blush',
    },
  ];
  const joy = ['笑い', 'にこり', 'あ', '照れ'].map((name): [number, number] => [indexOfName(list, name), 1]);
  return [...list, { ...groupMorph('喜び', joy), englishName: 'joy' }];
}
