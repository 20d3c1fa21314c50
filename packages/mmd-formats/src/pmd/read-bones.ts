import type { ModelReader } from '../model/model-reader.ts';
import type { BoneData, IkData, Vec3 } from '../model-data.ts';
import { referencesOf } from '../repair/checks.ts';
import { repairBones } from '../repair/repair-bones.ts';

const BoneType = { Move: 1, Ik: 2, UnderRotation: 5, IkTip: 6, Hidden: 7, Twist: 8, LinkedRotation: 9 } as const;

/** MMD knows a knee by its name, and bends it only backwards, by at least half a degree. */
const KNEE = /^[左右]ひざ$/;
const KNEE_MAX_ANGLE = -0.00872665;

/**
 * Reads the bones and the IK chains. `storedCount` leaves out the bones that were added to carry a second chain.
 *
 * PMD poses all bones, then solves the chains in file order, then turns the bones under rotation. Layers say the same
 * in PMX's terms.
 */
export function readSkeleton(reader: ModelReader): { bones: BoneData[]; storedCount: number } {
  const records = reader.list('bone', () => readBone(reader), 2);
  const bones = records.map(({ bone }) => bone);
  const chains = reader.list('IK chain', () => readChain(reader, bones), 2);

  for (const { bone, type } of records) {
    if (type === BoneType.UnderRotation) bone.layer = 1 + chains.length;
    if (type === BoneType.Twist) bone.fixedAxis = directionTo(bones[bone.tail as number], bone);
  }
  chains.forEach(({ goal, ik }, index) => {
    if (!referencesOf(reader.log, 'IK chain', index).valid(goal, records.length, 'bone')) return;
    let bone = bones[goal];
    if (bone.ik) {
      bone = { ...plainBone(`${bone.name}+`, goal, -1, [...bone.position]), visible: false };
      reader.count('bone', 0, 1);
      bones.push(bone);
    }
    bone.ik = ik;
    bone.layer = 1 + index;
  });

  // The layers follow the parents, which must be sound first.
  repairBones(bones, reader.log);
  raiseLayersToParents(bones);
  return { bones, storedCount: records.length };
}

function plainBone(name: string, parent: number, tail: number, position: Vec3): BoneData {
  return {
    name,
    englishName: '',
    position,
    parent,
    layer: 0,
    tail: tail > 0 ? tail : -1,
    rotatable: true,
    movable: false,
    visible: true,
    operable: true,
    afterPhysics: false,
    append: null,
    fixedAxis: null,
    localAxes: null,
    externalParentKey: null,
    ik: null,
  };
}

function readBone(reader: ModelReader): { bone: BoneData; type: number } {
  const name = reader.shiftJis(20);
  const parent = reader.i16();
  const tail = reader.i16();
  const type = reader.u8();
  const parameter = reader.i16();
  const isLinked = type === BoneType.LinkedRotation;
  const bone = plainBone(name, parent, isLinked ? -1 : tail, reader.vec3());
  bone.movable = type === BoneType.Move || type === BoneType.Ik;
  bone.visible = type !== BoneType.IkTip && type !== BoneType.Hidden && !isLinked;
  if (isLinked || type === BoneType.UnderRotation) {
    const [source, ratio] = isLinked ? [tail, parameter / 100] : [parameter, 1];
    bone.append = { source, ratio, rotation: true, translation: false, local: false };
  }
  return { bone, type };
}

function readChain(reader: ModelReader, bones: BoneData[]): { goal: number; ik: IkData } {
  const goal = reader.u16();
  const effector = reader.u16();
  const linkCount = reader.u8();
  const loopCount = reader.u16();
  const unitAngle = reader.f32() * 4;
  const readLink = (): IkData['links'][number] => {
    const bone = reader.u16();
    const isKnee = KNEE.test(bones[bone]?.name);
    return { bone, limits: isKnee ? { min: [-Math.PI, 0, 0], max: [KNEE_MAX_ANGLE, 0, 0] } : null };
  };
  return { goal, ik: { effector, loopCount, unitAngle, links: reader.entries('IK link', readLink, linkCount) } };
}

function directionTo(target: BoneData | undefined, from: BoneData): Vec3 | null {
  const offset = from.position.map((value, axis) => (target ?? from).position[axis] - value);
  const length = Math.hypot(...offset);
  return length ? (offset.map((value) => value / length) as Vec3) : null;
}

/** Makes every bone come after its parent in the order of layers, then indices. Each bone is settled once. */
function raiseLayersToParents(bones: BoneData[]): void {
  const settled = new Uint8Array(bones.length);
  for (let start = 0; start < bones.length; start++) {
    const unsettled: number[] = [];
    for (let at = start; at >= 0 && !settled[at]; at = bones[at].parent) unsettled.push(at);
    for (const index of unsettled.reverse()) {
      const bone = bones[index];
      if (bone.parent >= 0) bone.layer = Math.max(bone.layer, bones[bone.parent].layer + Number(bone.parent > index));
      settled[index] = 1;
    }
  }
}
