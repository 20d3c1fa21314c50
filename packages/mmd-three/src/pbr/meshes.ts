import type { Material, Mesh, Object3D } from 'three';

/** Puts `replace`'s answer in each material slot of each mesh under `root`. */
export function replaceMaterials(
  root: Object3D,
  replace: (material: Material, mesh: Mesh, slot: number) => Material,
): void {
  root.traverse((object) => {
    const mesh = object as Mesh;
    if (!mesh.isMesh) return;
    mesh.material = Array.isArray(mesh.material)
      ? mesh.material.map((material, slot) => replace(material, mesh, slot))
      : replace(mesh.material, mesh, 0);
  });
}
