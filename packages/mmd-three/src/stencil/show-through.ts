import { MMDError } from '@scope/mmd-formats';
import { LessDepth, type Material, type Object3D } from 'three';
import { HEAD_BONES, type MMDModel } from '../model/model.ts';
import type { MMDPart } from '../model/part.ts';
import { drawNothing, requireBits } from './draw-rules.ts';
import { isSeenFromBehind } from './facing.ts';
import type { MaterialState } from './follower.ts';
import { checkOptions, handleOf, type StencilHandle, wrongCall } from './handle.ts';
import { mark, type PassPlan, UNSEEN, where, wipe } from './pass.ts';
import { eyeShape, fade, hairShape, keepBlending } from './pass-alpha.ts';
import {
  addRuleToPiece,
  checkPieces,
  isSamePiece,
  isSorted,
  itemsOf,
  materialOf,
  modelOf,
  type Piece,
  piecesOf,
  piecesUnder,
} from './pieces.ts';
import { ROUND, takeTurn } from './turn.ts';
import { SCRATCH_BITS } from './values.ts';

/** Parts, plain meshes, or names: of a part, a mesh or a mesh's material. */
export type PartList = readonly (MMDPart | Object3D | string)[];

/** Which parts `showThrough` shows, and through which others. */
export interface ShowThroughOptions {
  /** What shows: eyes, lashes, brows. */
  parts: PartList;
  /** What it shows through: the fringe. */
  through: PartList;
  /** How strongly it shows, from 0 to 1. @default 0.5 */
  opacity?: number;
}

/** What `showThrough` returns. */
export interface ShowThrough extends StencilHandle {
  /** May be changed at any time. */
  opacity: number;
}

/** The scratch bits say: an eye lies at this pixel; it is in sight but for the hair; and there is hair before it. */
const EYE = 0b01;
const IN_SIGHT = 0b10;
const COVERED = 0b11;

/** The models and plain meshes whose hair a helper holds back. */
const owners = /* @__PURE__ */ new WeakSet<object>();

export function showsThrough(model: MMDModel): boolean {
  return owners.has(model);
}

export function lastOrder({ parts }: MMDModel): number {
  return parts[parts.length - 1].mesh.renderOrder;
}

function namesOf({ mesh, slot, part }: Piece): string[] {
  return part ? [part.name] : [mesh.name, [mesh.material].flat()[slot ?? 0].name].filter(Boolean);
}

function select(list: PartList, option: string, all: Piece[]): Piece[] {
  const role = `in "${option}"`;
  const pieces = [list ?? []].flat().flatMap((item) => {
    if (typeof item !== 'string') return piecesOf(item, role);
    const named = all.filter((piece) => namesOf(piece).includes(item));
    if (named.length > 0) return named;
    const names = [...new Set(all.flatMap(namesOf))].map((name) => `"${name}"`);
    throw new MMDError(
      'unknown-part',
      `There is no part named "${item}". The names are: ${names.join(', ') || 'none'}.`,
    );
  });
  const rank = (piece: Piece): number => all.findIndex((other) => isSamePiece(piece, other));
  return checkPieces(pieces, role).sort((a, b) => rank(a) - rank(b));
}

function checkOpacity(opacity: number): number {
  if (typeof opacity === 'number' && opacity >= 0 && opacity <= 1) return opacity;
  throw wrongCall(`opacity is a number from 0 to 1, not "${opacity}".`);
}

/** Where one material is all of the hair, often nothing else lies between the back of the head and the eyes. */
function behindHeadOf(piece: Piece): PassPlan['skips'] {
  const head = modelOf(piece)?.skeleton.bones.find(({ name }) => name === HEAD_BONES[0]);
  return head && ((camera) => isSeenFromBehind(head, camera));
}

/**
 * Lets eyes and brows show through the fringe, and through nothing else: not a hand, another model, or the head.
 *
 * The hair stays away from the eyes until all else of the model has drawn. Then the depth buffer says which eye pixels
 * are in sight, and the hair is drawn: faded there, and as usual elsewhere.
 */
export function showThrough(model: MMDModel | Object3D, options: ShowThroughOptions): ShowThrough {
  const all = itemsOf(model, 'the model').flatMap((item) => ('mesh' in item ? [] : piecesUnder(item)));
  checkOptions('showThrough', options, ['parts', 'through', 'opacity']);
  const eyes = select(options.parts, 'parts', all);
  const surfaces = select(options.through, 'through', all);
  let opacity = checkOpacity(options.opacity ?? 0.5);
  const both = eyes.find((eye) => surfaces.some((piece) => isSamePiece(eye, piece)));
  if (both) throw wrongCall(`"${namesOf(both)[0] ?? ''}" is in both "parts" and "through". List it in one of them.`);
  const held = surfaces.map((piece) => modelOf(piece) ?? piece.mesh);
  if (held.some((owner) => owners.has(owner))) {
    throw wrongCall('showThrough is already on this model. Dispose that handle, and list all the parts in one call.');
  }

  const hair = [...surfaces, ...surfaces.filter(({ part }) => part).map((piece) => ({ ...piece, isOutline: true }))];
  const models = [...new Set([...eyes, ...surfaces].flatMap((piece) => modelOf(piece) ?? []))];
  const plain = [...eyes, ...surfaces, ...(models.length > 0 ? [] : all)].filter(({ part }) => !part);
  const end = (): number =>
    Math.max(...models.map(lastOrder), ...plain.map(({ mesh }) => Math.floor(mesh.renderOrder)));

  /**
   * - `in order`: it draws in its place, but for the pixels of the eyes.
   * - `held`: it has no place of its own among other models, so all of it waits for our turn.
   * - `later`: it draws after our turn, and the depth that we leave keeps it off the eyes.
   */
  const timing = (piece: Piece): 'in order' | 'held' | 'later' => {
    if (isSorted(materialOf(piece))) return 'later';
    const owner = modelOf(piece);
    if (!owner || lastOrder(owner) === 0 || lastOrder(owner) !== end()) return 'held';
    return piece.isOutline ? 'later' : 'in order';
  };
  const anySortedEye = (): boolean => eyes.some((eye) => isSorted(materialOf(eye)));

  const plan = (name: string, pieces: Piece[], state: (source: Material, piece: Piece) => MaterialState | null) =>
    pieces.map(
      (piece): PassPlan => ({
        name,
        piece,
        state: (source) => state(source, piece),
        skips: pieces === eyes ? behindHeadOf(piece) : undefined,
      }),
    );
  const inSight = where(IN_SIGHT, IN_SIGHT);

  const before = takeTurn(
    plan('eye', eyes, (source) =>
      surfaces.some((piece) => timing(piece) === 'in order') ? { ...eyeShape(source), ...mark(EYE) } : null,
    ),
    () =>
      Math.min(...surfaces.filter((piece) => timing(piece) === 'in order').map(({ mesh }) => mesh.renderOrder), end()) -
      ROUND,
  );
  const after = takeTurn(
    [
      ...plan('in sight', eyes, (source) => ({ ...eyeShape(source), ...mark(IN_SIGHT) })),
      ...plan('rest', hair, ({ depthFunc }, piece) => {
        const when = timing(piece);
        return when === 'later' ? null : { depthFunc, ...(when === 'held' ? where(0, IN_SIGHT) : where(EYE)) };
      }),
      // An eye in three's transparent list has not drawn yet, and the hair's depth is about to hide it.
      ...plan('covered', hair, (source) =>
        anySortedEye() ? { ...hairShape(source), ...mark(COVERED, IN_SIGHT) } : null,
      ),
      ...plan('early eye', eyes, (source) =>
        isSorted(source) ? { ...keepBlending(source), ...where(COVERED) } : null,
      ),
      // Only the nearest layer of hair is blended.
      ...plan('depth', hair, (source) => ({ ...hairShape(source), ...inSight, ...UNSEEN, depthWrite: true })),
      ...plan('faded', hair, (source) => (opacity < 1 ? { ...fade(source, 1 - opacity), ...inSight } : null)),
      ...plan('wipe', eyes, (source) => ({ ...eyeShape(source), ...wipe() })),
    ],
    end,
  );

  const rules = hair.map((piece) =>
    addRuleToPiece(piece, {
      apply(material) {
        if (material !== materialOf(piece)) return;
        const when = timing(piece);
        if (when === 'in order') requireBits(material, 0, SCRATCH_BITS);
        else if (when === 'held') drawNothing(material);
        else material.depthFunc = LessDepth;
      },
    }),
  );
  for (const owner of held) owners.add(owner);
  const release = held.map((owner) => () => void owners.delete(owner));

  return {
    get opacity() {
      return opacity;
    },
    set opacity(value) {
      opacity = checkOpacity(value);
    },
    ...handleOf([before.undo, after.undo, ...rules, ...release]),
  };
}
