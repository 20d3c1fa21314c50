// three.js reads shadow flags and the render order from a mesh. In the layout 'single', one mesh has many parts.
import type { Material } from 'three';
import type { MMDPart } from '../model/part.ts';
import type { SurfaceMesh } from '../model/surface-mesh.ts';
import { isHidden, needsView, rulesFor } from './pass.ts';

/** So small that all the parts of one mesh stay within a sixteenth of a step of the order. */
const ORDER_STEP = 2 ** -20;

const sharesMesh = ({ mesh }: MMDPart): boolean => (mesh as SurfaceMesh).parts.length > 1;

const idOf = (material: Material): number => (material as Material & { id: number }).id;

/** Files have materials with no triangles, and WebGPU warns of a draw with none. */
export function isEmpty({ description }: MMDPart): boolean {
  return description.indexCount === 0;
}

/** Whether a part casts, leaving the stencil helpers aside. */
export function blocksLight(part: MMDPart): boolean {
  return part.mesh.castShadow && !part.state.isAdditive && (part.description.castsShadow || !sharesMesh(part));
}

export function castsShadow(part: MMDPart): boolean {
  return blocksLight(part) && !isHidden(part.state.rules, 'shadow');
}

export function receivesShadow(part: MMDPart): boolean {
  return part.mesh.receiveShadow && (part.description.receivesShadow || !sharesMesh(part));
}

/** Among transparent things a higher order would beat the sort by distance. */
export function surfaceOrder(part: MMDPart): number {
  return part.mesh.renderOrder + (sharesMesh(part) && !part.material.transparent ? part.index * ORDER_STEP : 0);
}

export function outlineOrder(part: MMDPart): number {
  return (part.mesh as SurfaceMesh).outlineOrder + (surfaceOrder(part) - part.mesh.renderOrder);
}

/** Whether three.js would draw a part wrongly from its mesh and material alone. */
export function needsOwnPass(part: MMDPart, meshCastsShadow: boolean): boolean {
  const { mesh, description, state, index, material } = part;
  if (isEmpty(part) || description.primitive === 'points') return true;
  if (needsView(material, rulesFor(state.rules, 'surface'))) return true;
  if (!sharesMesh(part)) return false;
  return (
    receivesShadow(part) !== mesh.receiveShadow ||
    (meshCastsShadow && castsShadow(part) !== mesh.castShadow) ||
    // three.js draws the groups of one mesh in the order in which their materials were made.
    (index > 0 && idOf(material) < idOf((mesh as SurfaceMesh).parts[index - 1].material))
  );
}
