import type { BoneData, IkData } from '../model-data.ts';
import { BoneFlag } from './layout.ts';
import { flagsOf, type PmxWriter } from './pmx-writer.ts';

export function writeBone(writer: PmxWriter, bone: BoneData): void {
  const { tail, append, fixedAxis, localAxes, externalParentKey, ik } = bone;
  writer.names(bone);
  writer.vec3(bone.position);
  writer.reference('bone', bone.parent);
  writer.i32(bone.layer);
  writer.u16(
    flagsOf(
      [BoneFlag.TailIsBone, typeof tail === 'number'],
      [BoneFlag.Rotatable, bone.rotatable],
      [BoneFlag.Movable, bone.movable],
      [BoneFlag.Visible, bone.visible],
      [BoneFlag.Operable, bone.operable],
      [BoneFlag.Ik, ik],
      [BoneFlag.AppendLocal, append?.local],
      [BoneFlag.AppendRotation, append?.rotation],
      [BoneFlag.AppendTranslation, append?.translation],
      [BoneFlag.FixedAxis, fixedAxis],
      [BoneFlag.LocalAxes, localAxes],
      [BoneFlag.AfterPhysics, bone.afterPhysics],
      [BoneFlag.ExternalParent, externalParentKey !== null],
    ),
  );
  if (typeof tail === 'number') writer.reference('bone', tail);
  else writer.vec3(tail);
  if (append?.rotation || append?.translation) {
    writer.reference('bone', append.source);
    writer.f32(append.ratio);
  }
  if (fixedAxis) writer.vec3(fixedAxis);
  if (localAxes) writer.vec3(localAxes.x, localAxes.z);
  if (externalParentKey !== null) writer.i32(externalParentKey);
  if (ik) writeIk(writer, ik);
}

function writeIk(writer: PmxWriter, ik: IkData): void {
  writer.reference('bone', ik.effector);
  writer.i32(ik.loopCount);
  writer.f32(ik.unitAngle);
  writer.entries(ik.links, ({ bone, limits }) => {
    writer.reference('bone', bone);
    writer.u8(limits ? 1 : 0);
    if (limits) writer.vec3(limits.min, limits.max);
  });
}
