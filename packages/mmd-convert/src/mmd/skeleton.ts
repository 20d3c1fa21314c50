import type { Document, Node, Skin } from '@gltf-transform/core';
import { mirrorVectors } from '@scope/mmd-core';
import type { ModelData, Vec3 } from '@scope/mmd-formats';
import { createAccessor } from '../write/document.ts';

export interface Skeleton {
  /** glTF wants one node above all of a skin's joints, and MMD allows several roots. */
  root: Node;
  /** In file order. */
  bones: Node[];
  skin: Skin;
}

export function writeSkeleton(document: Document, data: ModelData, scale: number): Skeleton | null {
  if (data.bones.length === 0) return null;
  const root = document.createNode('Armature');
  const positions = data.bones.map(({ position }) => mirrorVectors(position.map((value) => value * scale)));
  const bones = data.bones.map(({ name }) => document.createNode(name));
  const skin = document.createSkin(data.name).setSkeleton(root);
  const inverseBinds = new Float32Array(bones.length * 16);

  data.bones.forEach(({ parent }, index) => {
    const [x, y, z] = positions[index];
    const offset = positions[index].map((value, axis) => value - (positions[parent]?.[axis] ?? 0));
    (bones[parent] ?? root).addChild(bones[index].setTranslation(offset as Vec3));
    skin.addJoint(bones[index]);
    inverseBinds.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1], index * 16);
  });
  return { root, bones, skin: skin.setInverseBindMatrices(createAccessor(document, 'MAT4', inverseBinds)) };
}
