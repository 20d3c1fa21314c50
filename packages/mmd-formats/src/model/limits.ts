import { MMDError } from '../errors.ts';

/** The most that one model file may hold of each item, over all of its lists. `docs/errors.md` states them. */
const MODEL_LIMITS = {
  byte: 1_000_000_000,
  'text byte': 32_000_000,
  mesh: 20_000,
  vertex: 5_000_000,
  index: 45_000_000,
  image: 20_000,
  texture: 20_000,
  material: 20_000,
  // Below 2¹⁵, so that no negative index is in range once it is stored in 16 unsigned bits.
  bone: 30_000,
  'IK chain': 30_000,
  'IK link': 100_000,
  morph: 30_000,
  'morph offset': 30_000_000,
  'morph entry': 200_000,
  'display frame': 30_000,
  'display item': 200_000,
  'rigid body': 30_000,
  joint: 60_000,
  'soft body': 1_000,
  anchor: 200_000,
} as const;

export type LimitedItem = keyof typeof MODEL_LIMITS;

export function checkLimit(fileName: string, item: LimitedItem, count: number): void {
  if (count <= MODEL_LIMITS[item]) return;
  throw new MMDError(
    'model-too-large',
    `${fileName} is too large: its ${item} count is ${count}, and the limit is ${MODEL_LIMITS[item]}. Split or simplify it.`,
  );
}
