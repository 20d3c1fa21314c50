import { type Material, MeshBasicMaterial } from 'three';

let material: Material | undefined;

/** What a mesh, or one of its slots, wears to be left out of a frame. */
export function nothing(): Material {
  material ??= new MeshBasicMaterial({ visible: false });
  return material;
}
