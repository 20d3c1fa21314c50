import {
  AlwaysStencilFunc,
  type Camera,
  EqualStencilFunc,
  LessEqualDepth,
  type Material,
  type Mesh,
  type Object3D,
  ReplaceStencilOp,
  ZeroStencilOp,
} from 'three';
import { nothing } from '../materials/nothing.ts';
import { stencilPasses } from '../model/targets.ts';
import { addRule, drawNothing, NO_STENCIL_TEST } from './draw-rules.ts';
import { Follower, type MaterialState } from './follower.ts';
import { materialOf, type Piece } from './pieces.ts';
import { createTwin } from './twin.ts';
import { SCRATCH_BITS } from './values.ts';

/** One extra draw that a helper makes. */
export interface StencilPass<Name extends string = string> {
  readonly name: Name;
  /** It hangs under the mesh that it draws again. Hide it to leave the pass out. */
  readonly mesh: Mesh;
  /** Paints the pixels that the pass reaches with this material, even if it writes no colour by itself. */
  preview: Material | null;
}

export interface PassPlan<Name extends string = string> {
  name: Name;
  piece: Piece;
  /** How the pass differs from the piece's own material, asked for before each render. `null` skips the pass. */
  state(source: Material): MaterialState | null;
  /** Whether the pass is left out for a camera. */
  skips?(camera: Camera): boolean;
}

/** All passes of a helper must be in one of three's lists, and leave the stencil alone unless they say otherwise. */
const PASS_STATE: MaterialState = /* @__PURE__ */ Object.assign(
  { transparent: false, transmission: 0, allowOverride: false, depthFunc: LessEqualDepth },
  NO_STENCIL_TEST,
);

export const UNSEEN: MaterialState = { colorWrite: false, depthWrite: false };

/** Draws where these scratch bits hold `value`. */
export function where(value: number, bits: number = SCRATCH_BITS): MaterialState {
  return { stencilFunc: EqualStencilFunc, stencilRef: value, stencilFuncMask: bits };
}

/** Writes `value` to the scratch bits, and nothing else; if some are `given`, only where those hold it already. */
export function mark(value: number, given = 0): MaterialState {
  const test = given ? where(value, given) : { stencilFunc: AlwaysStencilFunc, stencilRef: value };
  return { ...UNSEEN, ...test, stencilWriteMask: SCRATCH_BITS, stencilZPass: ReplaceStencilOp };
}

export function wipe(): MaterialState {
  return { ...UNSEEN, depthTest: false, stencilWriteMask: SCRATCH_BITS, stencilZPass: ZeroStencilOp };
}

export class Pass<Name extends string = string> implements StencilPass<Name> {
  readonly name: Name;
  readonly mesh: Mesh;
  preview: Material | null = null;

  readonly #plan: PassPlan<Name>;
  #follower: Follower | null = null;

  /** @param order Its render order, asked for before each render. */
  constructor(plan: PassPlan<Name>, order: () => number, parent: Object3D = plan.piece.mesh) {
    this.name = plan.name;
    this.#plan = plan;
    this.mesh = createTwin(plan.piece.mesh, () => {
      this.mesh.renderOrder = order();
      this.#dress();
    });
    this.mesh.name = `${plan.piece.part?.name ?? plan.piece.mesh.name} stencil ${plan.name}`;
    addRule(this.mesh, {
      apply(material, camera) {
        if (plan.skips?.(camera)) drawNothing(material);
      },
      bypass: drawNothing,
    });
    stencilPasses.add(this.mesh);
    parent.add(this.mesh);
    this.mesh.updateMatrixWorld();
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.#follower?.dispose();
  }

  #dress(): void {
    const { mesh } = this;
    const { mesh: source, slot, part } = this.#plan.piece;
    const material = this.#material() ?? nothing();
    if (slot === undefined) {
      mesh.material = material;
      return;
    }
    mesh.material = [source.material].flat().fill(nothing()).with(slot, material);
    if (part && !part.description.receivesShadow) mesh.receiveShadow = false;
  }

  #material(): Material | null {
    const own = materialOf(this.#plan.piece);
    const state = own && this.#plan.state(own);
    if (!own || !state) return null;
    const source = this.preview ?? own;
    if (this.#follower?.source !== source) {
      this.#follower?.dispose();
      this.#follower = new Follower(source);
    }
    const shown = this.preview && { side: state.side ?? own.side, colorWrite: true };
    this.#follower.update({ ...PASS_STATE, ...state, ...shown });
    return this.#follower.material;
  }
}
