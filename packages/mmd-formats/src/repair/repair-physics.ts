import type { RepairLog } from '../bytes/repair-log.ts';
import type { RawModel } from '../model/raw-model.ts';
import { COLLISION_GROUP_COUNT } from '../pmx/layout.ts';
import { referencesOf } from './checks.ts';

export function repairPhysics(model: RawModel, log: RepairLog): void {
  const { rigidBodies, softBodies, bones, materials, vertices } = model;
  rigidBodies.forEach((body, index) => {
    const { valid, optional } = referencesOf(log, 'rigid body', index);
    body.bone = optional(body.bone, bones.length, 'bone');
    if (!valid(body.group, COLLISION_GROUP_COUNT, 'collision group')) body.group = 0;
  });

  model.joints = model.joints.filter(({ bodyA, bodyB }, index) => {
    if (bodyA !== bodyB && bodyA in rigidBodies && bodyB in rigidBodies) return true;
    log.add('invalid-joint', 'a joint that does not join two bodies was dropped', 'joint', index);
    return false;
  });

  softBodies.forEach((body, index) => {
    const { valid, optional } = referencesOf(log, 'soft body', index);
    const isVertex = (vertex: number) => valid(vertex, vertices.count, 'vertex');
    body.material = optional(body.material, materials.length, 'material');
    if (!valid(body.group, COLLISION_GROUP_COUNT, 'collision group')) body.group = 0;
    body.anchors = body.anchors.filter(
      ({ rigidBody, vertex }) => valid(rigidBody, rigidBodies.length, 'rigid body') && isVertex(vertex),
    );
    body.pinnedVertices = body.pinnedVertices.filter(isVertex);
  });
}
