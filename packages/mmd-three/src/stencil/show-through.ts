import { MMDError } from '@scope/mmd-formats';
import { LessDepth, type Material, type Object3D, ZeroStencilOp } from 'three';
import type { MaterialState } from '../draw/material-view.ts';
import { surfaceOrder } from '../draw/part-flags.ts';
import { blends } from '../materials/blending.ts';
import type { MMDModel } from '../model/model.ts';
import type { MMDPart } from '../model/part.ts';
import { addRule, drawNothing, hasStencil, requireBits } from './draw-rules.ts';
import { isSeenFromBehind } from './facing.ts';
import { checkOptions, handleOf, type StencilHandle, wrongCall } from './handle.ts';
import { HelperPass, mark, type PassPlan, UNSEEN, where, wipe } from './pass.ts';
import { eyeShape, fade, hairShape, keepBlending, wholeEyeShape } from './pass-alpha.ts';
import {
  checkSubmeshes,
  isSameSubmesh,
  isSorted,
  itemsOf,
  materialOf,
  modelOf,
  orderOf,
  type Submesh,
  submeshesOf,
  submeshesUnder,
} from './submeshes.ts';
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
/** Where eyes are drawn in layers, both bits say instead that a solid texel of one was in sight when it was drawn. */
const SOLID = 0b11;

/** Less than the step between the parts of one mesh. */
const JUST_AFTER = 2 ** -22;

/** The models and plain meshes whose hair a helper holds back. */
const owners = /* @__PURE__ */ new WeakSet<object>();

export function showsThrough(model: MMDModel): boolean {
  return owners.has(model);
}

export function lastOrder({ parts }: MMDModel): number {
  return surfaceOrder(parts[parts.length - 1]);
}

function namesOf({ mesh, slot, part }: Submesh): string[] {
  return part ? [part.name] : [mesh.name, [mesh.material].flat()[slot ?? 0].name].filter(Boolean);
}

function select(list: PartList, option: string, all: Submesh[]): Submesh[] {
  const role = `in "${option}"`;
  const submeshes = [list ?? []].flat().flatMap((item) => {
    if (typeof item !== 'string') return submeshesOf(item, role);
    const named = all.filter((submesh) => namesOf(submesh).includes(item));
    if (named.length > 0) return named;
    const names = [...new Set(all.flatMap(namesOf))].map((name) => `"${name}"`);
    throw new MMDError(
      'unknown-part',
      `There is no part named "${item}". The names are: ${names.join(', ') || 'none'}.`,
    );
  });
  const rank = (submesh: Submesh): number => all.findIndex((other) => isSameSubmesh(submesh, other));
  return checkSubmeshes(submeshes, role).sort((a, b) => rank(a) - rank(b));
}

function checkOpacity(opacity: number): number {
  if (typeof opacity === 'number' && opacity >= 0 && opacity <= 1) return opacity;
  throw wrongCall(`opacity is a number from 0 to 1, not "${opacity}".`);
}

/** Where one material is all of the hair, often nothing else lies between the back of the head and the eyes. */
function behindHeadOf(submesh: Submesh): PassPlan['skips'] {
  const head = modelOf(submesh)?.head;
  return head && ((camera) => isSeenFromBehind(head, camera));
}

/**
 * Lets eyes and brows show through the fringe, and through nothing else: not a hand, another model, or the head.
 *
 * The hair stays away from the eyes until all else of the model has drawn. Then the depth buffer says which eye pixels
 * are in sight, and the hair is drawn: faded there, and as usual elsewhere.
 */
export function showThrough(model: MMDModel | Object3D, options: ShowThroughOptions): ShowThrough {
  const all = itemsOf(model, 'the model').flatMap((item) => ('mesh' in item ? [] : submeshesUnder(item)));
  checkOptions('showThrough', options, ['parts', 'through', 'opacity']);
  const eyes = select(options.parts, 'parts', all);
  return showSubmeshesThrough(eyes, select(options.through, 'through', all), all, options.opacity);
}

/** `showThrough`, once its submeshes are chosen. @param all Every submesh of the model. */
export function showSubmeshesThrough(
  eyes: Submesh[],
  surfaces: Submesh[],
  all: Submesh[],
  firstOpacity?: number,
): ShowThrough {
  let opacity = checkOpacity(firstOpacity ?? 0.5);
  const both = eyes.find((eye) => surfaces.some((submesh) => isSameSubmesh(eye, submesh)));
  if (both) throw wrongCall(`"${namesOf(both)[0] ?? ''}" is in both "parts" and "through". List it in one of them.`);
  const held = surfaces.map((submesh) => modelOf(submesh) ?? submesh.mesh);
  if (held.some((owner) => owners.has(owner))) {
    throw wrongCall('showThrough is already on this model. Dispose that handle, and list all the parts in one call.');
  }

  const hair = [
    ...surfaces,
    ...surfaces.filter(({ part }) => part).map((submesh) => ({ ...submesh, isOutline: true })),
  ];
  const models = [...new Set([...eyes, ...surfaces].flatMap((submesh) => modelOf(submesh) ?? []))];
  const plain = [...eyes, ...surfaces, ...(models.length > 0 ? [] : all)].filter(({ part }) => !part);
  const end = (): number =>
    Math.max(...models.map(lastOrder), ...plain.map(({ mesh }) => Math.floor(mesh.renderOrder)));

  /**
   * - `in order`: it draws in its place, but for the pixels of the eyes.
   * - `held`: it has no place of its own among other models, so all of it waits for our turn.
   * - `later`: it draws after our turn, and the depth that we leave keeps it off the eyes.
   */
  const timing = (submesh: Submesh): 'in order' | 'held' | 'later' => {
    // Where three.js sorts, the outline of a part that writes no depth is sorted with it.
    const surface = materialOf({ ...submesh, isOutline: false });
    if (isSorted(materialOf(submesh)) || (submesh.isOutline && isSorted(surface) && !surface?.depthWrite))
      return 'later';
    const owner = modelOf(submesh);
    if (!owner || Math.floor(lastOrder(owner)) === 0 || lastOrder(owner) !== end()) return 'held';
    return submesh.isOutline ? 'later' : 'in order';
  };
  const anySortedEye = (): boolean => eyes.some((eye) => isSorted(materialOf(eye)));

  // The faint texels of a highlight write depth, and would hide the iris under them from a later test.
  const blendedEyes = (): Submesh[] => eyes.filter((eye) => blends(materialOf(eye) ?? (eye.part as MMDPart).material));
  const isLayered = (): boolean => eyes.every(({ part }) => part) && !anySortedEye() && blendedEyes().length > 0;

  const plan = (
    name: string,
    submeshes: Submesh[],
    state: (source: Material, submesh: Submesh) => MaterialState | null,
  ) =>
    submeshes.map(
      (submesh): PassPlan => ({
        name,
        submesh,
        state: (source) => state(source, submesh),
        skips: submeshes === eyes ? behindHeadOf(submesh) : undefined,
      }),
    );
  const inSight = (): MaterialState => (anySortedEye() ? where(IN_SIGHT, IN_SIGHT) : where(IN_SIGHT));
  const solid = plan('solid', eyes, (source) => (isLayered() ? { ...eyeShape(source), ...mark(SOLID) } : null))
    .filter(({ submesh }) => submesh.part)
    .map(
      (it) =>
        new HelperPass(
          it,
          () =>
            Math.max(orderOf(it.submesh), Math.min(...blendedEyes().map(orderOf), end()) - 2 * JUST_AFTER) + JUST_AFTER,
        ),
    );

  const before = takeTurn(
    plan('eye', eyes, (source) =>
      surfaces.some((submesh) => timing(submesh) === 'in order')
        ? { ...eyeShape(source), ...mark(EYE), stencilWriteMask: EYE }
        : null,
    ),
    () => Math.min(...surfaces.filter((submesh) => timing(submesh) === 'in order').map(orderOf), end()) - ROUND,
  );
  const after = takeTurn(
    [
      ...plan('in sight', eyes, (source) =>
        isLayered()
          ? { ...wholeEyeShape(source), ...mark(SOLID, SOLID), stencilWriteMask: EYE, stencilZPass: ZeroStencilOp }
          : { ...eyeShape(source), ...mark(IN_SIGHT) },
      ),
      ...plan('rest', hair, ({ depthFunc }, submesh) => {
        const when = timing(submesh);
        return when === 'later'
          ? null
          : {
              depthFunc,
              ...(when === 'held' ? where(0, IN_SIGHT) : where(EYE, EYE)),
            };
      }),
      ...plan('hidden', hair, ({ depthFunc }, submesh) =>
        isLayered() && timing(submesh) === 'held' ? { depthFunc, ...where(SOLID) } : null,
      ),
      // An eye in three's transparent list has not drawn yet, and the hair's depth is about to hide it.
      ...plan('covered', hair, (source) =>
        anySortedEye() ? { ...hairShape(source), ...mark(COVERED, IN_SIGHT) } : null,
      ),
      ...plan('early eye', eyes, (source) =>
        isSorted(source) ? { ...keepBlending(source), ...where(COVERED) } : null,
      ),
      // Only the nearest layer of hair is blended.
      ...plan('depth', hair, (source) => ({ ...hairShape(source), ...inSight(), ...UNSEEN, depthWrite: true })),
      ...plan('faded', hair, (source) => (opacity < 1 ? { ...fade(source, 1 - opacity), ...inSight() } : null)),
      ...plan('wipe', eyes, (source) => ({ ...eyeShape(source), ...wipe() })),
    ],
    end,
  );

  const rules = hair.map((submesh) =>
    addRule(submesh.part ?? submesh.mesh, {
      kinds: [submesh.isOutline ? 'outline' : 'surface'],
      slot: submesh.part ? undefined : submesh.slot,
      apply(material, context) {
        if (!hasStencil(context)) return;
        const when = timing(submesh);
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
    ...handleOf(
      [before.undo, after.undo, ...solid.map((pass) => () => pass.dispose()), ...rules, ...release],
      surfaces.map(({ mesh }) => mesh),
    ),
  };
}
