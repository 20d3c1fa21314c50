import type { RepairLog } from '../bytes/repair-log.ts';
import type { RawModel } from '../model/raw-model.ts';
import { referencesOf } from './checks.ts';
import { repairBones } from './repair-bones.ts';
import { repairMorphs } from './repair-morphs.ts';
import { repairPhysics } from './repair-physics.ts';
import { repairMaterials, repairTriangles } from './repair-surface.ts';
import { repairVertices } from './repair-vertices.ts';

/**
 * Makes the promises of `ModelData` true, in place, so that no later code need check them.
 * Only typed arrays are searched for NaN: `ByteReader.f32` has already seen every other number.
 */
export function* repairModel(model: RawModel, log: RepairLog): Generator<void, void> {
  repairVertices(model.vertices, model.bones.length, log);
  yield;
  repairTriangles(model, log);
  repairMaterials(model, log);
  repairBones(model.bones, log);
  repairMorphs(model, log);
  repairDisplayFrames(model, log);
  repairPhysics(model, log);
}

function repairDisplayFrames({ displayFrames, bones, morphs }: RawModel, log: RepairLog): void {
  displayFrames.forEach((frame, frameIndex) => {
    const { valid } = referencesOf(log, 'display frame', frameIndex);
    frame.items = frame.items.filter(({ kind, index }) =>
      valid(index, (kind === 'bone' ? bones : morphs).length, kind),
    );
  });
}
