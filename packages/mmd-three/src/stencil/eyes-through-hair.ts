import { PART_KINDS, type PartKind } from '@scope/mmd-core';
import type { Classification } from '@scope/mmd-core/parts';
import { addDiagnostic } from '@scope/mmd-formats';
import { MMDModel } from '../model/model.ts';
import type { IndexRun } from '../model/model-geometry.ts';
import type { MMDPart } from '../model/part.ts';
import { classify, kindOf, trianglesOf } from '../parts/classification.ts';
import { checkOptions, wrongCall } from './handle.ts';
import { type ShowThrough, type ShowThroughOptions, showSubmeshesThrough } from './show-through.ts';
import { type Submesh, submeshOfPart } from './submeshes.ts';

const SHOWN: readonly PartKind[] = ['eye', 'brow'];

function runsOf(part: MMDPart, classification: Classification): IndexRun[] {
  const { description, state } = part;
  if (state.kind && state.kind !== 'face' && state.kind !== 'skin')
    return SHOWN.includes(state.kind) ? [description] : [];
  const runs: IndexRun[] = [];
  for (const [triangle, kind] of trianglesOf(classification, description).entries()) {
    if (!SHOWN.includes(PART_KINDS[kind])) continue;
    const [indexStart, last] = [description.indexStart + 3 * triangle, runs.at(-1)];
    if (last && last.indexStart + last.indexCount === indexStart) last.indexCount += 3;
    else runs.push({ indexStart, indexCount: 3 });
  }
  return runs;
}

/**
 * `showThrough` with nothing to choose. It finds the eyes, lashes and brows, by triangle where they share a material
 * with something else. If they are only painted on the face, or there is no hair, `model.diagnostics` says so.
 */
export async function showEyesThroughHair(
  model: MMDModel,
  options: Pick<ShowThroughOptions, 'opacity'> = {},
): Promise<ShowThrough> {
  if (!(model instanceof MMDModel)) throw wrongCall(`showEyesThroughHair takes an MMDModel, not ${model}.`);
  checkOptions('showEyesThroughHair', options, ['opacity']);
  model.checkAlive();
  const classification = await classify(model.data, model.images);
  model.checkAlive();

  const is = (part: MMDPart, kind: PartKind): boolean => kindOf(part, classification) === kind;
  // The fringe's painted shadow lies between the hair and the eyes, and would hide them as the hair does.
  const covering = model.parts.filter(
    (part) => is(part, 'hair') || (is(part, 'overlay') && part.description.opacity > 0),
  );
  const eyes = model.parts.flatMap((part): Submesh[] => {
    const runs = covering.includes(part) ? [] : runsOf(part, classification);
    return runs.length > 0 ? [{ ...submeshOfPart(part), runs }] : [];
  });
  const isFound = eyes.length > 0 && covering.some((part) => is(part, 'hair'));
  if (!isFound) {
    const message = `"${model.data.name}" has no eyes and hair in parts of their own, so nothing shows through. If it has, give them a \`kind\` in its overrides.`;
    addDiagnostic(model.diagnostics, { code: 'no-eyes-found', message });
  }
  return showSubmeshesThrough(isFound ? eyes : [], isFound ? covering.map(submeshOfPart) : [], [], options.opacity);
}
