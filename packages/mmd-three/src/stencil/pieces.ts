import type { Material, Mesh, Object3D } from 'three';
import { MMDModel } from '../model/model.ts';
import { leavesMark } from '../model/model-meshes.ts';
import { MMDPart } from '../model/part.ts';
import { PosedMesh } from '../model/posed-mesh.ts';
import { itemsIn, partsOf, stencilPasses, TARGET_CURE } from '../model/targets.ts';
import { addRuleToTree, type DrawRule } from './draw-rules.ts';
import { type Undo, wrongCall } from './handle.ts';

/** The triangles of a mesh that one material draws. */
export interface Piece {
  mesh: Mesh;
  /** Its place among the mesh's materials, if there are several. */
  slot: number | undefined;
  part?: MMDPart;
  isOutline?: boolean;
}

export function modelOf({ mesh, part }: Piece): MMDModel | undefined {
  return part && MMDModel.of(mesh);
}

/** What draws a piece now, or `null` if nothing does. */
export function materialOf({ mesh, slot, part, isOutline }: Piece): Material | null {
  const surface = Array.isArray(mesh.material) ? mesh.material[slot ?? 0] : mesh.material;
  if (!surface?.visible) return null;
  if (!isOutline) return surface;
  return part?.outline && leavesMark(part.outline) ? part.outline : null;
}

/** Whether three.js draws a material after all the opaque ones, whatever its render order. */
export function isSorted(material: Material | null): boolean {
  return !!material && (material.transparent || !!(material as { transmission?: number }).transmission);
}

export function isSamePiece(a: Piece, b: Piece): boolean {
  return a.mesh === b.mesh && a.slot === b.slot;
}

export function itemsOf(target: unknown, role: string): (MMDPart | Object3D)[] {
  return itemsIn(target, (item) => wrongCall(`"${item}" cannot be ${role}. ${TARGET_CURE}`));
}

function pieceOfPart(part: MMDPart): Piece {
  return { mesh: part.mesh, slot: Array.isArray(part.mesh.material) ? part.index : undefined, part };
}

function piecesOfMesh(mesh: Mesh): Piece[] {
  if (mesh instanceof PosedMesh) return partsOf(mesh).map(pieceOfPart);
  if (!mesh.isMesh || stencilPasses.has(mesh)) return [];
  return Array.isArray(mesh.material) ? mesh.material.map((_, slot) => ({ mesh, slot })) : [{ mesh, slot: undefined }];
}

export function piecesUnder(object: Object3D): Piece[] {
  return [...piecesOfMesh(object as Mesh), ...object.children.flatMap(piecesUnder)];
}

/** A mesh stands for itself alone, as its children may be the cutters or the content. A group stands for all in it. */
export function piecesOf(target: unknown, role: string): Piece[] {
  return itemsOf(target, role).flatMap((item) => {
    if (item instanceof MMDPart) return [pieceOfPart(item)];
    return (item as Mesh).isMesh ? piecesOfMesh(item as Mesh) : piecesUnder(item);
  });
}

/** The pieces, each once, if they can be drawn again. */
export function checkPieces(pieces: Piece[], role: string): Piece[] {
  if (pieces.length === 0) throw wrongCall(`There is no mesh to be ${role}. Give at least one mesh or part.`);
  const batched = pieces.find(({ mesh }) => 'isBatchedMesh' in mesh)?.mesh;
  if (batched) throw wrongCall(`The BatchedMesh "${batched.name}" cannot be ${role}. Give a Mesh or a part.`);
  return pieces.filter((piece, index) => pieces.findIndex((other) => isSamePiece(piece, other)) === index);
}

/** Puts a rule on a piece, and on what draws it again: its outline, its ground shadow and the helpers' passes. */
export function addRuleToPiece({ mesh, slot }: Piece, rule: DrawRule, skips?: (child: Object3D) => boolean): Undo {
  const enters = (child: Object3D): boolean =>
    (child instanceof PosedMesh || stencilPasses.has(child)) && !skips?.(child);
  return addRuleToTree(mesh, { ...rule, slot }, enters);
}

export function addRuleToItem(item: MMDPart | Object3D, rule: DrawRule, skips: (child: Object3D) => boolean): Undo {
  if (item instanceof MMDPart) return addRuleToPiece(pieceOfPart(item), rule, skips);
  return addRuleToTree(item, rule, (child) => !skips(child));
}
