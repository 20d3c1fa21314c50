import type { BoneData } from '@scope/mmd-formats';
import { multiplyRotations } from '../math/rotation.ts';
import { copyNumbers, createTransforms, POSITION, TRANSFORM_SIZE } from '../math/transform.ts';
import { morphBones } from '../morphs/bone-morphs.ts';
import type { MorphMixer } from '../morphs/morph-mixer.ts';
import { BoneState, Part } from './bone-state.ts';
import { evaluationOrder } from './evaluation-order.ts';
import { Hierarchy } from './hierarchy.ts';
import { checkIkWork, IkChain } from './ik-chain.ts';
import type { Pose } from './pose.ts';

/** Turns a pose into bone transforms, in MMD's order and space: bone morphs, append, IK, then physics' results. */
export class Rig {
  /** A transform for each bone, relative to its parent. */
  readonly local: Float64Array;
  /** A transform for each bone, in model space. */
  readonly world: Float64Array;
  /** `local` at rest. */
  readonly rest: Float64Array;
  /**
   * For each bone, the {@link Part}s to take from `heldTransforms`, in place of what keys, morphs, append and physics
   * would give. IK starts from them, as it does from a key.
   */
  readonly held: Uint8Array;
  /** A transform for each bone, relative to its parent. */
  readonly heldTransforms: Float64Array;

  readonly #state: BoneState;
  readonly #parentsFirst: Int32Array;
  readonly #beforePhysics: Int32Array;
  readonly #afterPhysics: Int32Array;
  readonly #chains: (IkChain | null)[];
  readonly #fixedAxes: { at: number; axis: Float64Array }[];
  readonly #morphTranslations: Float64Array;
  readonly #morphRotations: Float64Array;

  constructor(bones: readonly BoneData[]) {
    const state = new BoneState(bones);
    const hierarchy = new Hierarchy(bones);
    checkIkWork(bones, hierarchy);
    const order = evaluationOrder(bones);
    this.local = state.local;
    this.world = state.world;
    this.rest = state.restLocal;
    this.held = state.held;
    this.heldTransforms = createTransforms(bones.length);
    this.#state = state;
    this.#parentsFirst = hierarchy.order;
    this.#beforePhysics = order.filter((bone) => !bones[bone].afterPhysics);
    this.#afterPhysics = order.filter((bone) => bones[bone].afterPhysics);
    this.#chains = bones.map(({ ik }, bone) => ik && new IkChain(bone, ik, bones, hierarchy, state));
    this.#fixedAxes = bones.flatMap(({ fixedAxis }, bone) => {
      const length = Math.hypot(...(fixedAxis ?? []));
      if (!fixedAxis || length === 0) return [];
      return { at: bone * TRANSFORM_SIZE, axis: Float64Array.from(fixedAxis, (value) => value / length) };
    });
    this.#morphTranslations = new Float64Array(bones.length * 3);
    this.#morphRotations = new Float64Array(bones.length * 4);
  }

  /** Fills `local` and `world` as they are without physics. */
  solve(pose: Pose, morphs: MorphMixer): void {
    const { keyed } = this.#state;
    keyed.set(pose.bones);
    this.#fixAxes();
    this.#morph(morphs);
    for (let bone = 0, at = 0; bone < this.held.length; bone++, at += TRANSFORM_SIZE) {
      for (let i = at + POSITION; i < at + TRANSFORM_SIZE; i++) keyed[i] += this.rest[i];
      if (this.held[bone] & Part.Rotation) copyNumbers(keyed, at, this.heldTransforms, at, 4);
      if (this.held[bone] & Part.Position) copyNumbers(keyed, at + POSITION, this.heldTransforms, at + POSITION, 3);
    }
    this.#state.begin();
    for (let i = 0; i < this.#beforePhysics.length; i++) this.#evaluate(this.#beforePhysics[i], pose);
    for (let i = 0; i < this.#afterPhysics.length; i++) this.#evaluate(this.#afterPhysics[i], pose);
    this.#state.finish();
  }

  /**
   * After `solve`, moves bones to where physics has them, and then the bones that wait for physics.
   * @param targets A transform for each bone, in model space.
   * @param parts For each bone, `Part.Both`, `Part.Rotation`, or 0 if physics does not move it.
   */
  drive(pose: Pose, targets: Float64Array, parts: Uint8Array): void {
    const state = this.#state;
    for (let i = 0; i < this.#parentsFirst.length; i++) {
      const bone = this.#parentsFirst[i];
      if (parts[bone]) state.moveTo(bone, targets, parts[bone]);
      else if (state.isBehindParent(bone)) state.place(bone);
    }
    for (let i = 0; i < this.#afterPhysics.length; i++) {
      const bone = this.#afterPhysics[i];
      if (parts[bone]) state.moveTo(bone, targets, parts[bone]);
      else this.#evaluate(bone, pose);
    }
    state.finish();
  }

  #evaluate(bone: number, pose: Pose): void {
    this.#state.evaluate(bone);
    if (pose.ik[bone]) this.#chains[bone]?.solve();
  }

  /** A twist bone keeps its key's angle, but turns about its own axis. */
  #fixAxes(): void {
    const q = this.#state.keyed;
    for (let i = 0; i < this.#fixedAxes.length; i++) {
      const { at, axis } = this.#fixedAxes[i];
      const sine = Math.sqrt(q[at] * q[at] + q[at + 1] * q[at + 1] + q[at + 2] * q[at + 2]);
      const signed = q[at] * axis[0] + q[at + 1] * axis[1] + q[at + 2] * axis[2] < 0 ? -sine : sine;
      for (let c = 0; c < 3; c++) q[at + c] = axis[c] * signed;
    }
  }

  #morph(morphs: MorphMixer): void {
    let movesBones = false;
    for (let i = 0; i < morphs.count; i++) movesBones ||= morphs.morphs[morphs.applied[i]].kind === 'bone';
    if (!movesBones) return;
    const { keyed } = this.#state;
    morphBones(morphs, this.#morphTranslations, this.#morphRotations);
    for (let bone = 0, at = 0; bone < this.held.length; bone++, at += TRANSFORM_SIZE) {
      multiplyRotations(keyed, at, this.#morphRotations, bone * 4, keyed, at);
      for (let axis = 0; axis < 3; axis++) keyed[at + POSITION + axis] += this.#morphTranslations[bone * 3 + axis];
    }
  }
}
