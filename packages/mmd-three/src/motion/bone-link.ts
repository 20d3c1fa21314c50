import { Part, POSITION, type Rig, TRANSFORM_SIZE } from '@scope/mmd-motion';
import type { Bone } from 'three';
import { mirrorSigns } from './mirror-signs.ts';

/** Who has last written a bone's rotation, or its position. */
const Owner = {
  Motion: 0,
  /** The app, and its value stays in the bone. */
  App: 1,
  /** The app, between an update and its render. It will probably do so again, and may build on what it finds. */
  Retouched: 2,
  /** So the next update has left the motion's value in the bone, while it solves with the app's. */
  Offered: 3,
  /** A render has come, and the app has not written again. */
  Declined: 4,
} as const;

/**
 * Copies a rig's results to three's bones, and notices what the app writes to them in between.
 * Slot `2 × bone` stands for a bone's rotation, and the next for its position.
 */
export class BoneLink {
  /** Whether any slot is on offer, which takes a second solve. */
  hasOffers = false;

  readonly #bones: readonly Bone[];
  readonly #rig: Rig;
  readonly #signs = mirrorSigns();
  readonly #owners: Uint8Array;
  /** What the bones held when last seen, in three's space. */
  readonly #known: Float64Array;
  readonly #scratch = new Float64Array(TRANSFORM_SIZE);

  constructor(bones: readonly Bone[], rig: Rig) {
    // A model with no bones of its own has one in its skeleton.
    this.#bones = bones.slice(0, rig.held.length);
    this.#rig = rig;
    this.#owners = new Uint8Array(rig.held.length * 2);
    this.#known = new Float64Array(rig.local.length);
    this.sync();
  }

  /** Takes the bones as they are for no one's edit. */
  sync(): void {
    for (const [bone, { quaternion, position }] of this.#bones.entries()) {
      this.#known.set([...quaternion, ...position], bone * TRANSFORM_SIZE);
    }
  }

  /** Writes how the bones differed from the rest pose at the last `sync`, in MMD's space. */
  readOffsets(out: Float64Array): void {
    for (let i = 0; i < out.length; i++) {
      const component = i % TRANSFORM_SIZE;
      out[i] = this.#known[i] * this.#signs[component] - (component < POSITION ? 0 : this.#rig.rest[i]);
    }
  }

  /** The reverse of `readOffsets`. */
  writeOffsets(offsets: Float64Array): void {
    const transforms = offsets.map((value, i) => value + (i % TRANSFORM_SIZE < POSITION ? 0 : this.#rig.rest[i]));
    for (let slot = 0; slot < this.#owners.length; slot++) this.#write(slot, transforms);
  }

  release(bone: number): void {
    this.#takeEdit(bone * 2);
    this.#takeEdit(bone * 2 + 1);
    this.#owners.fill(Owner.Motion, bone * 2, bone * 2 + 2);
  }

  beforeSolve(): void {
    const owners = this.#owners;
    this.hasOffers = false;
    for (let slot = 0; slot < owners.length; slot++) {
      const edited = this.#takeEdit(slot);
      if (owners[slot] === Owner.Offered || (owners[slot] === Owner.Retouched && !edited)) {
        owners[slot] = Owner.Offered;
        this.hasOffers = true;
      } else if (edited || owners[slot] === Owner.Declined) owners[slot] = Owner.App;
    }
  }

  /** Tells the rig which of the app's values to solve with. */
  hold(includeOffers: boolean): void {
    const owners = this.#owners;
    const most = includeOffers ? Owner.Offered : Owner.App;
    for (let bone = 0; bone < this.#bones.length; bone++) {
      const rotation = owners[bone * 2] !== Owner.Motion && owners[bone * 2] <= most;
      const position = owners[bone * 2 + 1] !== Owner.Motion && owners[bone * 2 + 1] <= most;
      this.#rig.held[bone] = (rotation ? Part.Rotation : 0) | (position ? Part.Position : 0);
    }
  }

  /** Writes the rig's result to the slots that are on offer, or to all the others. */
  write(offers: boolean): void {
    for (let slot = 0; slot < this.#owners.length; slot++) {
      if ((this.#owners[slot] === Owner.Offered) === offers) this.#write(slot, this.#rig.local);
    }
  }

  beforeRender(): void {
    const owners = this.#owners;
    for (let slot = 0; slot < owners.length; slot++) {
      if (this.#takeEdit(slot)) owners[slot] = Owner.Retouched;
      else if (owners[slot] >= Owner.Offered) {
        // The app's last value is shown all the same. It is in the bone only until the matrices have been made.
        owners[slot] = Owner.Declined;
        this.#mirror(slot, this.#rig.heldTransforms);
        this.#assign(slot, this.#scratch, 0);
      }
    }
  }

  afterRender(): void {
    for (let slot = 0; this.hasOffers && slot < this.#owners.length; slot++) {
      if (this.#owners[slot] === Owner.Declined) this.#assign(slot, this.#known, (slot >> 1) * TRANSFORM_SIZE);
    }
  }

  /** If the app has written to a slot, makes that the rig's held value. */
  #takeEdit(slot: number): boolean {
    const known = this.#known;
    const at = (slot >> 1) * TRANSFORM_SIZE;
    const { position, quaternion } = this.#bones[slot >> 1];
    if (slot & 1) {
      const i = at + POSITION;
      if (position.x === known[i] && position.y === known[i + 1] && position.z === known[i + 2]) return false;
      // One NaN would spread to every bone that physics or IK links to this one.
      if (!Number.isFinite(position.x + position.y + position.z)) return this.#refuse(slot);
      position.toArray(known, i);
    } else {
      const { x, y, z, w } = quaternion;
      if (x === known[at] && y === known[at + 1] && z === known[at + 2] && w === known[at + 3]) return false;
      if (!Number.isFinite(x + y + z + w)) return this.#refuse(slot);
      if (Math.abs(quaternion.lengthSq() - 1) > 1e-9) quaternion.normalize();
      quaternion.toArray(known, at);
    }
    this.#mirror(slot, known);
    for (let i = slot & 1 ? POSITION : 0; i < (slot & 1 ? TRANSFORM_SIZE : POSITION); i++)
      this.#rig.heldTransforms[at + i] = this.#scratch[i];
    return true;
  }

  #refuse(slot: number): false {
    this.#assign(slot, this.#known, (slot >> 1) * TRANSFORM_SIZE);
    return false;
  }

  /** Leaves an unchanged slot alone, as three.js works out Euler angles whenever a quaternion is set. */
  #write(slot: number, transforms: Float64Array): void {
    const at = (slot >> 1) * TRANSFORM_SIZE;
    let changed = false;
    for (let i = slot & 1 ? POSITION : 0, end = slot & 1 ? TRANSFORM_SIZE : POSITION; i < end; i++) {
      const value = transforms[at + i] * this.#signs[i] + 0;
      changed ||= value !== this.#known[at + i];
      this.#known[at + i] = value;
    }
    if (changed) this.#assign(slot, this.#known, at);
  }

  #mirror(slot: number, transforms: Float64Array): void {
    for (let i = 0; i < TRANSFORM_SIZE; i++)
      this.#scratch[i] = transforms[(slot >> 1) * TRANSFORM_SIZE + i] * this.#signs[i];
  }

  #assign(slot: number, transforms: Float64Array, at: number): void {
    const bone = this.#bones[slot >> 1];
    if (slot & 1) bone.position.fromArray(transforms, at + POSITION);
    else bone.quaternion.fromArray(transforms, at);
  }
}
