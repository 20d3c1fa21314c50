import type { BoneData, IkData } from '../model-data.ts';
import { BoneFlag } from './layout.ts';
import type { PmxReader } from './pmx-reader.ts';

export function readBone(reader: PmxReader): BoneData {
  const name = reader.text();
  const englishName = reader.text();
  const position = reader.vec3();
  const parent = reader.reference('bone');
  const layer = reader.i32();
  const flags = reader.u16();
  reader.align();
  const has = (flag: number) => (flags & flag) !== 0;
  return {
    name,
    englishName,
    position,
    parent,
    layer,
    tail: has(BoneFlag.TailIsBone) ? reader.reference('bone') : reader.vec3(),
    rotatable: has(BoneFlag.Rotatable),
    movable: has(BoneFlag.Movable),
    visible: has(BoneFlag.Visible),
    operable: has(BoneFlag.Operable),
    afterPhysics: has(BoneFlag.AfterPhysics),
    append: has(BoneFlag.AppendRotation | BoneFlag.AppendTranslation)
      ? {
          source: reader.reference('bone'),
          ratio: reader.f32(),
          rotation: has(BoneFlag.AppendRotation),
          translation: has(BoneFlag.AppendTranslation),
          local: has(BoneFlag.AppendLocal),
        }
      : null,
    fixedAxis: has(BoneFlag.FixedAxis) ? reader.vec3() : null,
    localAxes: has(BoneFlag.LocalAxes) ? { x: reader.vec3(), z: reader.vec3() } : null,
    externalParentKey: has(BoneFlag.ExternalParent) ? reader.i32() : null,
    ik: has(BoneFlag.Ik) ? readIk(reader) : null,
  };
}

function readIk(reader: PmxReader): IkData {
  return {
    effector: reader.reference('bone'),
    loopCount: reader.i32(),
    unitAngle: reader.f32(),
    links: reader.entries('IK link', () => ({
      bone: reader.reference('bone'),
      limits: reader.paddedU8() ? { min: reader.vec3(), max: reader.vec3() } : null,
    })),
  };
}
