// What three.js takes by itself for a model's parts: stock meshes and bones that stand still, under its cheapest
// material, with no outline.
import { MMDLight, MMDLoader, type MMDModel, type MMDToonMaterial } from '@scope/mmd-three';
import { Bone, Group, MeshBasicMaterial, Skeleton, SkinnedMesh, Sphere } from 'three';
import type { Contender } from './contender.ts';
import { enter } from './measures.ts';
import { createStage } from './stage.ts';

function stockCopy({ data, skeleton, parts }: MMDModel): Group {
  const root = new Group();
  const bones = skeleton.bones.map((bone) => new Bone().copy(bone, false));
  for (const [index, { parent }] of data.bones.entries()) (bones[parent] ?? root).add(bones[index]);
  const shared = { skeleton: new Skeleton(bones, skeleton.boneInverses), boundingSphere: new Sphere(undefined, 25) };
  for (const { mesh, material } of parts.filter(({ material }) => material.visible)) {
    const { map, side } = material as MMDToonMaterial;
    const copy = new SkinnedMesh(mesh.geometry, new MeshBasicMaterial({ map, side }));
    root.add(Object.assign(copy, shared, { renderOrder: mesh.renderOrder }));
  }
  return root;
}

enter((canvas): Contender<MMDModel> => {
  const { scene, draw } = createStage(canvas, new MMDLight());
  return {
    load: (url) => new MMDLoader().loadAsync(url),
    add: (model) => scene.add(stockCopy(model)),
    draw,
    dance: async () => () => {},
  };
});
