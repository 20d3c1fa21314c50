import { mirrorRotation, mirrorVector } from '@scope/mmd-core';
import { type BoneData, MMDError, type ModelData } from '@scope/mmd-formats';
import { Bone, Matrix4, type Object3D, Quaternion, Skeleton, Vector3 } from 'three';

const position = /* @__PURE__ */ new Vector3();
const quaternion = /* @__PURE__ */ new Quaternion();

/** A bone whose matrix may differ from its `position` and `quaternion`, which stay the app's to set. */
export class ModelBone extends Bone {
  /** Goes on top of them. */
  morph: { translation: Vector3; rotation: Quaternion } | null = null;
  /** Takes their place. */
  shown: { position?: Vector3; quaternion?: Quaternion } | null = null;

  override updateMatrix(): void {
    const { morph, shown } = this;
    if (!morph && !shown) {
      super.updateMatrix();
      return;
    }
    position.copy(shown?.position ?? this.position);
    quaternion.copy(shown?.quaternion ?? this.quaternion);
    if (morph) {
      position.add(morph.translation);
      quaternion.premultiply(morph.rotation);
    }
    this.matrix.compose(position, quaternion, this.scale);
    this.matrixWorldNeedsUpdate = true;
  }
}

/** A model with no bones still gets one, since its vertices name bone 0. */
const ONLY_BONE: Pick<BoneData, 'name' | 'position' | 'parent'> = { name: '', position: [0, 0, 0], parent: -1 };

/** three.js walks an object tree by recursion, and a far deeper one would overflow the stack in the render loop. */
const MAX_DEPTH = 2500;

export function checkBoneDepth({ name, bones }: ModelData): void {
  const depths = new Uint16Array(bones.length);
  for (let start = 0; start < bones.length; start++) {
    const chain: number[] = [];
    let bone = start;
    for (; bone >= 0 && depths[bone] === 0; bone = bones[bone].parent) chain.push(bone);
    let depth = depths[bone] ?? 0;
    for (const link of chain.reverse()) depths[link] = ++depth;
    if (depth > MAX_DEPTH) {
      const fault = `bone ${start} has ${depth - 1} ancestors, and the limit is ${MAX_DEPTH - 1}`;
      throw new MMDError('model-too-large', `"${name}" is too large: ${fault}. Shorten that chain.`);
    }
  }
}

/** Makes the bones at rest, in file order, and hangs them under `root`. */
export function createSkeleton(data: readonly BoneData[], root: Object3D): Skeleton {
  const records = data.length > 0 ? data : [ONLY_BONE];
  const bones = records.map(() => new ModelBone());
  const inverses = records.map(({ name, position: rest, parent }, index) => {
    const bone = bones[index];
    bone.name = name;
    bone.position.fromArray(rest);
    if (parent >= 0) bone.position.sub(position.fromArray(records[parent].position));
    mirrorVector(bone.position);
    (bones[parent] ?? root).add(bone);
    return new Matrix4().makeTranslation(mirrorVector(position.fromArray(rest)).negate());
  });
  return new Skeleton(bones, inverses);
}

/** Gives each bone its morph, from arrays in MMD's space. */
export function setBoneMorphs({ bones }: Skeleton, translations: Float32Array, rotations: Float32Array): void {
  for (let i = 0; i < translations.length / 3; i++) {
    const bone = bones[i] as ModelBone;
    position.fromArray(translations, i * 3);
    quaternion.fromArray(rotations, i * 4);
    if (position.lengthSq() === 0 && quaternion.x === 0 && quaternion.y === 0 && quaternion.z === 0) {
      bone.morph = null;
      continue;
    }
    bone.morph ??= { translation: new Vector3(), rotation: new Quaternion() };
    mirrorVector(bone.morph.translation.copy(position));
    mirrorRotation(bone.morph.rotation.copy(quaternion));
  }
}
