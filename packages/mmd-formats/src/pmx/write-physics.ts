import type { JointData, RigidBodyData, SoftBodyData } from '../model-data.ts';
import {
  BODY_MODES,
  BODY_SHAPES,
  COLLISION_GROUP_COUNT,
  JOINT_KINDS,
  SOFT_BODY_SHAPES,
  SoftBodyFlag,
} from './layout.ts';
import { flagsOf, type PmxWriter } from './pmx-writer.ts';

export function writeRigidBody(writer: PmxWriter, body: RigidBodyData): void {
  writer.names(body);
  writer.reference('bone', body.bone);
  writeCollisionFilter(writer, body);
  writer.choice(BODY_SHAPES, body.shape);
  writer.vec3(body.size, body.position, body.rotation);
  writer.floats([body.mass, body.linearDamping, body.angularDamping, body.restitution, body.friction]);
  writer.choice(BODY_MODES, body.mode);
}

export function writeJoint(writer: PmxWriter, joint: JointData): void {
  writer.names(joint);
  writer.choice(JOINT_KINDS, joint.kind);
  writer.reference('rigid body', joint.bodyA);
  writer.reference('rigid body', joint.bodyB);
  writer.vec3(joint.position, joint.rotation);
  writer.vec3(joint.linearMin, joint.linearMax, joint.angularMin, joint.angularMax);
  writer.vec3(joint.linearSpring, joint.angularSpring);
}

export function writeSoftBody(writer: PmxWriter, body: SoftBodyData): void {
  writer.names(body);
  writer.choice(SOFT_BODY_SHAPES, body.shape);
  writer.reference('material', body.material);
  writeCollisionFilter(writer, body);
  writer.u8(
    flagsOf(
      [SoftBodyFlag.BendingLinks, body.bendingLinks],
      [SoftBodyFlag.Clusters, body.clusters],
      [SoftBodyFlag.ShuffleLinks, body.shuffleLinks],
    ),
  );
  writer.i32(body.bendingDistance);
  writer.i32(body.clusterCount);
  writer.floats([body.totalMass, body.margin]);
  writer.i32(body.aeroModel);
  writer.checkLength('config', body.config, 12);
  writer.floats(body.config);
  writer.checkLength('clusterConfig', body.clusterConfig, 6);
  writer.floats(body.clusterConfig);
  writer.checkLength('iterations', body.iterations, 4);
  for (const count of body.iterations) writer.i32(count);
  writer.vec3(body.stiffness);
  writer.entries(body.anchors, ({ rigidBody, vertex, near }) => {
    writer.reference('rigid body', rigidBody);
    writer.reference('vertex', vertex);
    writer.u8(Number(near));
  });
  writer.entries(body.pinnedVertices, (vertex) => writer.reference('vertex', vertex));
}

function writeCollisionFilter(writer: PmxWriter, { group, mask }: RigidBodyData | SoftBodyData): void {
  writer.u8(writer.within(group, 0, COLLISION_GROUP_COUNT - 1));
  writer.u16(writer.within(mask, 0, 0xffff));
}
