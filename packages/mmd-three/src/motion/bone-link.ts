import { normalizeRotation, Part, POSITION, type Rig, TRANSFORM_SIZE } from '@scope/mmd-motion';
import { type Bone, Quaternion, Vector3 } from 'three';
import type { ModelBone } from '../model/skeleton.ts';
import { mirrorSigns } from './mirror-signs.ts';

/** Where the value of a bone's rotation, or of its position, comes from. */
const State = {
  /** The rig's result. */
  Played: 0,
  /** The app's value, which stays in the bone. */
  Held: 1,
  /** The app wrote it between an update and the render, as it does to add an offset to the motion at every frame. */
  Edited: 2,
  /**
   * The bone shows the motion's value from an update until the render, so that the app's next offset does not pile on
   * its last. The other bones are solved with the app's last value.
   */
  AwaitingEdit: 3,
  /** A render came with no new edit. It draws the app's last value, which the next update makes `Held`. */
  EditMissed: 4,
} as const;

function isRotation(q: Quaternion, transforms: Float64Array, at: number): boolean {
  return (
    q.x === transforms[at] && q.y === transforms[at + 1] && q.z === transforms[at + 2] && q.w === transforms[at + 3]
  );
}

function isPosition(v: Vector3, transforms: Float64Array, at: number): boolean {
  const i = at + POSITION;
  return v.x === transforms[i] && v.y === transforms[i + 1] && v.z === transforms[i + 2];
}

/**
 * Copies a rig's results to three's bones, and notices what the app writes to them in between.
 * Slot `2 × bone` stands for a bone's rotation, and the next for its position.
 */
export class BoneLink {
  /** Whether any slot awaits an edit. The motion's value for it takes a second solve. */
  awaitsEdits = false;

  readonly #bones: readonly ModelBone[];
  /** Kept apart from the bones, which are large objects and slow to visit several times a frame. */
  readonly #quaternions: Quaternion[];
  readonly #positions: Vector3[];
  readonly #rig: Rig;
  readonly #signs = mirrorSigns();
  readonly #states: Uint8Array;
  /** False while every slot is `Played`, as it is in most apps. */
  #hasEdits = false;
  /** What the bones held when last seen, in three's space. */
  readonly #known: Float64Array;
  readonly #scratch = new Float64Array(TRANSFORM_SIZE);

  constructor(skeletonBones: readonly Bone[], rig: Rig) {
    // A model with no bones of its own has one in its skeleton.
    const bones = skeletonBones.slice(0, rig.held.length);
    this.#bones = bones as ModelBone[];
    this.#quaternions = bones.map(({ quaternion }) => quaternion);
    this.#positions = bones.map(({ position }) => position);
    this.#rig = rig;
    this.#states = new Uint8Array(bones.length * 2);
    this.#known = new Float64Array(rig.local.length);
    this.sync();
  }

  /** Records the bones as they are, so that only later changes count as the app's edits. */
  sync(): void {
    for (const [bone, quaternion] of this.#quaternions.entries()) {
      quaternion.toArray(this.#known, bone * TRANSFORM_SIZE);
      this.#positions[bone].toArray(this.#known, bone * TRANSFORM_SIZE + POSITION);
    }
  }

  /** Writes how the bones differed from the rest pose at the last `sync`, in MMD's space. */
  readOffsets(out: Float64Array): void {
    for (let at = 0; at < out.length; at += TRANSFORM_SIZE) {
      const offset = this.#signs.map(
        (sign, i) => this.#known[at + i] * sign - (i < POSITION ? 0 : this.#rig.rest[at + i]),
      );
      out.set(offset.every(Number.isFinite) ? offset : offset.fill(0), at);
      normalizeRotation(out, at);
    }
  }

  /** The reverse of `readOffsets`. */
  writeOffsets(offsets: Float64Array): void {
    const transforms = offsets.map((value, i) => value + (i % TRANSFORM_SIZE < POSITION ? 0 : this.#rig.rest[i]));
    for (let bone = 0; bone < this.#positions.length; bone++) {
      this.#writeRotation(bone, transforms);
      this.#writePosition(bone, transforms);
    }
  }

  release(bone: number): void {
    this.#takeEdit(bone * 2);
    this.#takeEdit(bone * 2 + 1);
    this.#states.fill(State.Played, bone * 2, bone * 2 + 2);
  }

  beforeSolve(): void {
    const states = this.#states;
    this.awaitsEdits = false;
    if (!this.#hasEdits && this.#isUnchanged()) return;
    this.#hasEdits = false;
    for (let slot = 0; slot < states.length; slot++) {
      const edited = this.#takeEdit(slot);
      if (states[slot] === State.AwaitingEdit || (states[slot] === State.Edited && !edited)) {
        states[slot] = State.AwaitingEdit;
        this.awaitsEdits = true;
      } else if (edited || states[slot] === State.EditMissed) states[slot] = State.Held;
      this.#hasEdits ||= states[slot] !== State.Played;
    }
  }

  /** Tells the rig which of the app's values to solve with. */
  hold(includeAwaiting: boolean): void {
    const states = this.#states;
    const most = includeAwaiting ? State.AwaitingEdit : State.Held;
    this.#rig.held.fill(0);
    for (let slot = 0; this.#hasEdits && slot < states.length; slot++) {
      if (states[slot] === State.Played || states[slot] > most) continue;
      this.#rig.held[slot >> 1] |= slot & 1 ? Part.Position : Part.Rotation;
    }
  }

  /** Writes the rig's result to the slots that await an edit, or to all the others. */
  write(awaiting: boolean): void {
    const states = this.#states;
    const { local } = this.#rig;
    for (let bone = 0; bone < this.#positions.length; bone++) {
      if ((states[bone * 2] === State.AwaitingEdit) === awaiting) this.#writeRotation(bone, local);
      if ((states[bone * 2 + 1] === State.AwaitingEdit) === awaiting) this.#writePosition(bone, local);
    }
  }

  beforeRender(): void {
    if (!this.#hasEdits && this.#isUnchanged()) return;
    const states = this.#states;
    this.#hasEdits = true;
    for (let slot = 0; slot < states.length; slot++) {
      if (this.#takeEdit(slot)) states[slot] = State.Edited;
      else if (states[slot] >= State.AwaitingEdit) {
        // The app's last value is drawn all the same, while the bone keeps the motion's.
        states[slot] = State.EditMissed;
        this.#mirror(slot, this.#rig.heldTransforms);
        const bone = this.#bones[slot >> 1];
        bone.shown ??= {};
        if (slot & 1) bone.shown.position = new Vector3().fromArray(this.#scratch, POSITION);
        else bone.shown.quaternion = new Quaternion().fromArray(this.#scratch);
      }
    }
  }

  afterRender(): void {
    if (this.awaitsEdits) for (const bone of this.#bones) bone.shown = null;
  }

  #isUnchanged(): boolean {
    const known = this.#known;
    for (let bone = 0, at = 0; bone < this.#positions.length; bone++, at += TRANSFORM_SIZE) {
      if (!isRotation(this.#quaternions[bone], known, at) || !isPosition(this.#positions[bone], known, at))
        return false;
    }
    return true;
  }

  /** If the app has written to a slot, makes that the rig's held value. */
  #takeEdit(slot: number): boolean {
    const known = this.#known;
    const at = (slot >> 1) * TRANSFORM_SIZE;
    if (slot & 1) {
      const position = this.#positions[slot >> 1];
      if (isPosition(position, known, at)) return false;
      // One NaN would spread to every bone that physics or IK links to this one.
      if (!Number.isFinite(position.x + position.y + position.z)) return this.#revert(slot);
      position.toArray(known, at + POSITION);
    } else {
      const quaternion = this.#quaternions[slot >> 1];
      if (isRotation(quaternion, known, at)) return false;
      if (!Number.isFinite(quaternion.lengthSq())) return this.#revert(slot);
      quaternion.toArray(known, at);
    }
    this.#mirror(slot, known);
    normalizeRotation(this.#scratch, 0);
    for (let i = slot & 1 ? POSITION : 0; i < (slot & 1 ? TRANSFORM_SIZE : POSITION); i++)
      this.#rig.heldTransforms[at + i] = this.#scratch[i];
    return true;
  }

  #revert(slot: number): false {
    const at = (slot >> 1) * TRANSFORM_SIZE;
    if (slot & 1) this.#positions[slot >> 1].fromArray(this.#known, at + POSITION);
    else this.#quaternions[slot >> 1].fromArray(this.#known, at);
    return false;
  }

  /** Leaves an unchanged rotation alone, as three.js works out Euler angles whenever a quaternion is set. */
  #writeRotation(bone: number, transforms: Float64Array): void {
    const at = bone * TRANSFORM_SIZE;
    if (this.#record(transforms, at, 0, POSITION)) this.#quaternions[bone].fromArray(this.#known, at);
  }

  #writePosition(bone: number, transforms: Float64Array): void {
    const at = bone * TRANSFORM_SIZE;
    if (this.#record(transforms, at, POSITION, TRANSFORM_SIZE))
      this.#positions[bone].fromArray(this.#known, at + POSITION);
  }

  /** Mirrors part of a transform into `#known`, and returns whether that changed. Adding 0 turns −0 into 0. */
  #record(transforms: Float64Array, at: number, start: number, end: number): boolean {
    const known = this.#known;
    const signs = this.#signs;
    let changed = false;
    for (let i = start; i < end; i++) {
      const value = transforms[at + i] * signs[i] + 0;
      if (value === known[at + i]) continue;
      known[at + i] = value;
      changed = true;
    }
    return changed;
  }

  #mirror(slot: number, transforms: Float64Array): void {
    for (let i = 0; i < TRANSFORM_SIZE; i++)
      this.#scratch[i] = transforms[(slot >> 1) * TRANSFORM_SIZE + i] * this.#signs[i];
  }
}
