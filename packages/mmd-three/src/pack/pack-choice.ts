import { mirrorVectors } from '@scope/mmd-core';
import { classifyMaterial, PACK_CLASSES, type PackContents, type ShaderPack } from '@scope/mmd-core/packs';
import { MMDError } from '@scope/mmd-formats';
import type { Bone, Material } from 'three';
import type { MMDModel } from '../model/model.ts';
import type { MMDPart } from '../model/part.ts';
import type { PackChoice } from '../model/part-state.ts';
import { classify, faceIn, kindOf, knownClassification } from '../parts/classification.ts';

export function takesPack(material: Material): boolean {
  return 'isMMDPackMaterial' in material;
}

export function checkPack(pack: ShaderPack | null): void {
  if (pack != null && !pack.manifest)
    throw new MMDError('invalid-option', `"${pack}" is no pack. Await loadPack for one.`);
}

/** The pack that should shade a part, if any. Only characters take packs. */
export function packChoiceOf(model: MMDModel | undefined, part: MMDPart | undefined): PackChoice | null {
  return model?.role === 'character' && part?.state.pack?.pack && takesPack(part.material) ? part.state.pack : null;
}

/** What a part is to a pack. */
export interface PartClass {
  /** The value of its `PACK_*` constant. */
  value: number;
  /** Where its skin is the face's, from the head bone: the ball's height, depth and radius, and the chin's height. */
  face: [number, number, number, number];
  /** The model is still being classified. */
  isPending: boolean;
}

export function packClassOf({ manifest }: PackContents, model: MMDModel, part: MMDPart): PartClass {
  const { description } = part;
  const known = manifest.partKinds ? knownClassification(model.data) : undefined;
  const isPending = !!manifest.partKinds && !known;
  // A reload can ask for kinds that `setPack` has not waited for. A failure leaves the classes as they are.
  if (isPending) classify(model.data, model.images).catch(() => {});
  const kind = known && kindOf(part, known);
  const name = classifyMaterial(manifest, description, kind);
  const face = known && name === 'skin' ? faceIn(known, description, 'skin') : null;
  const head = model.data.bones[model.skeleton.bones.indexOf(model.head as Bone)]?.position ?? [0, 0, 0];
  const [, y, z] = mirrorVectors(head.map((value, axis) => (face?.centre[axis] ?? 0) - value));
  return {
    value: PACK_CLASSES.indexOf(name),
    face: face ? [y, z, face.radius, face.chin - head[1]] : [0, 0, 0, 0],
    isPending,
  };
}

/** Many models have one material for all their skin, so what lies in the face's ball is of the class face. */
export const PACK_CLASS_GLSL = /* glsl */ `
uint packClassAt(uint ofPart, vec4 face, vec3 position, mat4 head) {
  vec3 onHead = (position - head[3].xyz) * mat3(head) / head[0].w;
  return onHead.y > face.w - 0.1 * face.z && distance(onHead, vec3(0.0, face.xy)) < 1.7 * face.z ? PACK_FACE : ofPart;
}`;
