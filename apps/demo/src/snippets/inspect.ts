import { model, raycaster } from './given.ts';

const [hit] = raycaster.intersectObject(model.root);
const part = model.parts.find(({ mesh }) => mesh === hit?.object);

if (part) {
  const { diffuse, texture, pbr } = part.description;
  console.log(part.name, diffuse, texture?.path, pbr.roughness);
  console.log(part.alphaMode, part.mesh.renderOrder);
  part.visible = false;
}
