import { Group, type Material, type Object3D, ReplaceStencilOp } from 'three';
import type { MMDTarget } from '../model/targets.ts';
import { drawNothing, requireBits } from './draw-rules.ts';
import { checkOptions, handleOf, type StencilHandle, type Undo, wrongCall } from './handle.ts';
import { Pass, UNSEEN } from './pass.ts';
import { addRuleToItem, addRuleToPiece, checkPieces, itemsOf, type Piece, piecesOf } from './pieces.ts';
import { claimMaskValue, type StencilValue } from './values.ts';

/** The options of `createStencilMask`. */
export interface StencilMaskOptions {
  /** Shows the content only outside the mask. @default false */
  invert?: boolean;
}

/** Holds a mask's pass. A group's render order outranks those of all meshes, so the pass comes before any content. */
class Opening extends Group {
  override renderOrder: number = Number.MIN_SAFE_INTEGER;

  override clone(): this {
    return new Group() as this;
  }
}

let masksMade = 0;

function open(piece: Piece, id: StencilValue, order: number): Undo {
  const state = () => ({
    ...UNSEEN,
    depthTest: false,
    stencilRef: id.value,
    stencilWriteMask: id.bits,
    stencilZPass: ReplaceStencilOp,
  });
  const opening = new Opening();
  piece.mesh.add(opening);
  const pass = new Pass({ name: 'mask', piece, state }, () => order, opening);
  const show = addRuleToPiece(piece, { apply: drawNothing, bypass: drawNothing });
  return () => {
    show();
    pass.dispose();
    opening.removeFromParent();
  };
}

/**
 * Shows `content` only where `mask` is on screen: a window, a portal or a card. The mask draws no colour and no depth;
 * its material's `side` and `alphaTest` still shape it. What is later added under the content is masked too.
 */
export function createStencilMask(
  mask: MMDTarget,
  content: MMDTarget,
  options: StencilMaskOptions = {},
): StencilHandle {
  const pieces = checkPieces(piecesOf(mask, 'a mask'), 'a mask');
  const items = itemsOf(content, "a mask's content");
  checkOptions('createStencilMask', options, ['invert']);
  const { invert = false } = options;
  if (typeof invert !== 'boolean') throw wrongCall(`invert is true or false, not "${invert}".`);

  const id = claimMaskValue(invert);
  const order = masksMade++;
  const apply = (material: Material): void => requireBits(material, invert ? 0 : id.value, id.bits);
  const isOpening = (child: Object3D): boolean => child instanceof Opening;
  return handleOf([
    ...pieces.map((piece) => open(piece, id, order)),
    ...items.map((item) => addRuleToItem(item, { apply }, isOpening)),
    id.dispose,
  ]);
}
