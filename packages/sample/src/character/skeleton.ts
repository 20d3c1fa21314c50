import type { AppendData, BoneData, Vec3 } from '@scope/mmd-formats';
import { bone } from '@scope/testkit';
import { indexOfName } from '../tools/assemble.ts';
import { TURN } from '../tools/curves.ts';
import { rightOf } from '../tools/mesh.ts';
import { add, between, flipX } from '../tools/vector.ts';
import {
  ANKLE,
  ARM,
  COWLICK,
  fingers,
  HEAD_CENTRE,
  HIP,
  KNEE,
  onArm,
  onSkirt,
  SKIRT_JOINTS,
  SKIRT_PANELS,
  SPINE,
  skirtBone,
  TAIL,
  TOE,
  tailBone,
} from './figure.ts';

type Row = [name: string, englishName: string, parent: string, position: Vec3];

const trunk = (): Row[] => [
  ['全ての親', 'root', '', [0, 0, 0]],
  ['センター', 'center', '全ての親', [0, 7, 0]],
  ['グルーブ', 'groove', 'センター', [0, 7.2, 0]],
  ['上半身', 'upper body', 'グルーブ', [0, SPINE.waist, 0]],
  ['上半身2', 'upper body 2', '上半身', [0, SPINE.chest, 0]],
  ['首', 'neck', '上半身2', [0, SPINE.neck, 0.05]],
  ['頭', 'head', '首', [0, SPINE.head, 0.05]],
  ['両目', 'eyes', '頭', [0, 19.5, -1]],
  ['アホ毛', 'cowlick', '頭', COWLICK[0]],
  ['下半身', 'lower body', 'グルーブ', [0, SPINE.waist, 0]],
];

const leftSide = (): Row[] => [
  ['左目', 'left eye', '頭', add(HEAD_CENTRE, [0.4, -0.33, -0.2])],
  ['左肩', 'left shoulder', '上半身2', [0.25, 12.5, 0.05]],
  ['左腕', 'left arm', '左肩', onArm(0)],
  ['左ひじ', 'left elbow', '左腕', onArm(ARM.elbow)],
  ['左手首', 'left wrist', '左ひじ', onArm(ARM.wrist)],
  ...fingers().flatMap(({ englishName, bones, root, tip }) =>
    bones.map(
      (name, i): Row => [name, `left ${englishName} ${i + 1}`, bones[i - 1] ?? '左手首', between(root, tip, i / 3)],
    ),
  ),
  ['左足', 'left leg', '下半身', HIP],
  ['左ひざ', 'left knee', '左足', KNEE],
  ['左足首', 'left ankle', '左ひざ', ANKLE],
  ['左つま先', 'left toe', '左足首', TOE],
  ['左足ＩＫ', 'left leg IK', '全ての親', ANKLE],
  ['左つま先ＩＫ', 'left toe IK', '左足ＩＫ', TOE],
  ...TAIL.slice(0, -1).map((point, i): Row => [tailBone(i), `left tail ${i + 1}`, i ? tailBone(i - 1) : '頭', point]),
];

function skirt(): Row[] {
  return SKIRT_JOINTS.flatMap((drop, link) =>
    Array.from(
      { length: SKIRT_PANELS },
      (_, panel): Row => [
        skirtBone(panel, link),
        `skirt ${link}_${panel}`,
        link ? skirtBone(panel, link - 1) : '下半身',
        onSkirt((panel / SKIRT_PANELS) * TURN, drop),
      ],
    ),
  );
}

function turnWith(source: number, ratio: number): AppendData {
  return { source, ratio, rotation: true, translation: false, local: false };
}

export function skeleton(): BoneData[] {
  const left = leftSide();
  const right = left.map(
    ([name, english, parent, at]): Row => [rightOf(name), rightOf(english), rightOf(parent), flipX(at)],
  );
  const rows = [...trunk(), ...left, ...right, ...skirt()];
  const bones = rows.map(([name, englishName, parent, position]) =>
    bone(name, position, {
      englishName,
      parent: rows.findIndex(([other]) => other === parent),
      tail: rows.findIndex(([, , other]) => other === name),
      movable: /全ての親|センター|グルーブ|ＩＫ/.test(name),
    }),
  );

  for (const side of '左右') {
    const [eye, leg, knee, ankle, toe, legGoal, toeGoal] = [
      '目',
      '足',
      'ひざ',
      '足首',
      'つま先',
      '足ＩＫ',
      'つま先ＩＫ',
    ].map((name) => indexOfName(bones, side + name));
    // Her irises fill most of the eye, so they turn less than a dance asks.
    bones[eye].append = turnWith(indexOfName(bones, '両目'), 0.4);
    // Where no physics runs, the skirt still gives way to the leg.
    for (let panel = 1; panel < SKIRT_PANELS / 2; panel++) {
      bones[indexOfName(bones, skirtBone(side === '左' ? panel : SKIRT_PANELS - panel, 0))].append = turnWith(
        leg,
        0.35,
      );
    }
    bones[legGoal].ik = {
      effector: ankle,
      // The usual 40 leave a nearly straight leg too long, and the boot sinks into the floor.
      loopCount: 100,
      unitAngle: 2,
      links: [
        { bone: knee, limits: { min: [-Math.PI, 0, 0], max: [-Math.PI / 360, 0, 0] } },
        { bone: leg, limits: null },
      ],
    };
    bones[toeGoal].ik = { effector: toe, loopCount: 3, unitAngle: 4, links: [{ bone: ankle, limits: null }] };
  }
  return bones;
}
