import { PART_KINDS, type PartKind } from '@scope/mmd-core';
import { checkArgument } from '@scope/mmd-formats';
import { MMDModel } from '../model/model.ts';
import type { MMDPart } from '../model/part.ts';
import { classify, kindOf } from './classification.ts';

/**
 * What each of `model.parts` is, found from the model's bones, morphs, shape and colours. It needs no names. A model
 * with no head has only `'other'`. An override's `kind` corrects a part.
 */
export async function classifyParts(model: MMDModel): Promise<PartKind[]> {
  checkArgument(model instanceof MMDModel, 'model', 'an MMDModel');
  model.checkAlive();
  const found = await classify(model.data, model.images);
  return model.parts.map((part) => kindOf(part, found));
}

/** The parts of some kinds, ready for `setTint` or a stencil helper. */
export async function partsOfKind(model: MMDModel, ...kinds: PartKind[]): Promise<MMDPart[]> {
  checkArgument(
    kinds.length > 0 && kinds.every((kind) => PART_KINDS.includes(kind)),
    'kinds',
    `some of: ${PART_KINDS.join(', ')}`,
  );
  const found = await classifyParts(model);
  return model.parts.filter(({ index }) => kinds.includes(found[index]));
}
