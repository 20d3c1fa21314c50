import { encodeShiftJis } from '@scope/mmd-formats';
import { MODEL_NAME } from '../character/figure.ts';
import { finale } from './choreography.ts';
import { bonesOf } from './stance.ts';

const block = (head: string, ...rows: number[][]) => [
  head,
  ...rows.map((row) => `  ${row.map((value) => value.toFixed(6)).join(',')};`),
  '}',
  '',
];

/** A VPD file, in Shift-JIS: a wink and a peace sign. */
export function samplePose(): Uint8Array {
  const stance = finale();
  const bones = bonesOf(stance);
  const lines = [
    'Vocaloid Pose Data file',
    '',
    `${MODEL_NAME}.osm;`,
    `${bones.length};`,
    '',
    ...bones.flatMap(({ name, translation, rotation }, i) => block(`Bone${i}{${name}`, translation, rotation)),
    ...Object.entries(stance.face).flatMap(([name, weight], i) => block(`Morph${i}{${name}`, [weight])),
  ];
  return encodeShiftJis(lines.join('\r\n'));
}
