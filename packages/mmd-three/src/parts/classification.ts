import { type MaterialDescription, PART_KINDS, type PartKind } from '@scope/mmd-core';
import type { Classification, FaceShape } from '@scope/mmd-core/parts';
import type { ModelData } from '@scope/mmd-formats';
import type { MMDPart } from '../model/part.ts';
import type { ModelImages } from '../textures/model-images.ts';

/** A model and its clones are classified once, whatever their builder. */
const classifications = /* @__PURE__ */ new WeakMap<
  ModelData,
  { promise: Promise<Classification>; result?: Classification }
>();

export function classify(data: ModelData, images: ModelImages): Promise<Classification> {
  const known = classifications.get(data);
  if (known) return known.promise;
  // The images must outlast the work, even if their model is rebuilt meanwhile.
  images.retain();
  const promise = import('./classifier.ts')
    .then((it) => it.classifyInSlices(data, images))
    .finally(() => images.release());
  classifications.set(data, { promise });
  promise.then(
    (result) => classifications.set(data, { promise, result }),
    () => classifications.delete(data),
  );
  return promise;
}

export function knownClassification(data: ModelData): Classification | undefined {
  return classifications.get(data)?.result;
}

/** An override beats what was found. */
export function kindOf({ state, index }: MMDPart, { kinds }: Classification): PartKind {
  return state.kind ?? kinds[index];
}

const IN_FACE: readonly PartKind[] = ['face', 'eye', 'brow', 'mouth', 'overlay'];

/** The kind of each of a part's triangles, as a place in `PART_KINDS`. */
export function trianglesOf(
  { triangles }: Classification,
  { indexStart, indexCount }: MaterialDescription,
): Uint8Array {
  return triangles.subarray(indexStart / 3, (indexStart + indexCount) / 3);
}

/** The face's shape, if a part of this kind holds some of it. Many models have one material for all their skin. */
export function faceIn(
  classification: Classification,
  description: MaterialDescription,
  kind: PartKind,
): FaceShape | null {
  const isSkinWithFace =
    kind === 'skin' && trianglesOf(classification, description).includes(PART_KINDS.indexOf('face'));
  return isSkinWithFace || IN_FACE.includes(kind) ? classification.face : null;
}
