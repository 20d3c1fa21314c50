/** Tells whether a list of values differs from the last one. three.js announces no changes, so they are looked for. */
export class Signature {
  readonly #values: unknown[] = [];
  #length = 0;
  #differs = true;

  add(...values: unknown[]): this {
    return this.addAll(values);
  }

  addAll(values: ArrayLike<unknown>): this {
    for (let i = 0; i < values.length; i++, this.#length++) {
      if (Object.is(this.#values[this.#length], values[i])) continue;
      this.#values[this.#length] = values[i];
      this.#differs = true;
    }
    return this;
  }

  /** Ends the list. The next `add` starts another. */
  changed(): boolean {
    const changed = this.#differs || this.#length !== this.#values.length;
    this.#values.length = this.#length;
    this.#length = 0;
    this.#differs = false;
    return changed;
  }
}
