import type { BoneData } from '@scope/mmd-formats';

/** The bones depth first, so that each is followed by its descendants. */
export class Hierarchy {
  readonly order: Int32Array;
  /** Where each bone stands in `order`, and where its descendants end. */
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;

  constructor(bones: readonly BoneData[]) {
    const children = bones.map((): number[] => []);
    const stack: number[] = [];
    for (let bone = bones.length - 1; bone >= 0; bone--) (children[bones[bone].parent] ?? stack).push(bone);
    this.order = new Int32Array(bones.length);
    this.#starts = new Int32Array(bones.length);
    for (let place = 0; stack.length > 0; place++) {
      const bone = stack.pop() as number;
      this.order[place] = bone;
      this.#starts[bone] = place;
      for (const child of children[bone]) stack.push(child);
    }
    this.#ends = this.#starts.map((start) => start + 1);
    for (const bone of this.order.toReversed()) {
      const { parent } = bones[bone];
      if (parent >= 0) this.#ends[parent] = Math.max(this.#ends[parent], this.#ends[bone]);
    }
  }

  /** Whether `bone` is `root` or one of its descendants. */
  holds(root: number, bone: number): boolean {
    return this.#starts[bone] >= this.#starts[root] && this.#starts[bone] < this.#ends[root];
  }

  /** A bone and its descendants, parents first. */
  branch(root: number): Int32Array {
    return this.order.subarray(this.#starts[root], this.#ends[root]);
  }
}
