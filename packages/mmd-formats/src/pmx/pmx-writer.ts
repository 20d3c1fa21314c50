import { ByteWriter } from '../bytes/byte-writer.ts';
import { MMDError } from '../errors.ts';
import type { ModelData, Named } from '../model-data.ts';
import type { IndexTarget } from './layout.ts';

/** Writes PMX's values, and refuses any that would not read back as given. */
export class PmxWriter extends ByteWriter {
  private readonly counts: Record<IndexTarget, number>;
  private item = 'the model';
  private index = -1;

  constructor(model: ModelData) {
    super();
    this.counts = {
      vertex: model.vertices.count,
      texture: model.textures.length,
      material: model.materials.length,
      bone: model.bones.length,
      morph: model.morphs.length,
      'rigid body': model.rigidBodies.length,
    };
  }

  /** The smallest that holds every index. Only vertex indices are unsigned. */
  indexSize(target: IndexTarget): number {
    const span = this.counts[target] * (target === 'vertex' ? 1 : 2);
    return span < 0x100 ? 1 : span < 0x10000 ? 2 : 4;
  }

  reference(target: IndexTarget, index: number): void {
    const count = this.counts[target];
    if (!Number.isInteger(index) || index < (target === 'vertex' ? 0 : -1) || index >= count) {
      throw this.invalid(`refers to ${target} ${index}, but the ${target} count is ${count}`);
    }
    const size = this.indexSize(target);
    if (size === 1) this.u8(index);
    else if (size === 2) this.u16(index);
    else this.u32(index);
  }

  override f32(value: number): void {
    if (!Number.isFinite(Math.fround(value))) throw this.invalid(`holds ${value} where a finite 32-bit float belongs`);
    super.f32(value);
  }

  /** Returns `value` if it is a whole number from `min` to `max`. */
  within(value: number, min: number, max: number): number {
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw this.invalid(`holds ${value} where a whole number from ${min} to ${max} belongs`);
  }

  i32(value: number): void {
    this.u32(this.within(value, -(2 ** 31), 2 ** 31 - 1));
  }

  vec3(...vectors: ArrayLike<number>[]): void {
    for (const vector of vectors) this.floats(vector, 3);
  }

  vec4(...vectors: ArrayLike<number>[]): void {
    for (const vector of vectors) this.floats(vector, 4);
  }

  choice<T>(values: readonly T[], value: T): void {
    if (!values.includes(value)) throw this.invalid(`holds ${value} where one of ${[...new Set(values)]} belongs`);
    this.u8(values.indexOf(value));
  }

  /** UTF-16, because MMD itself reads no other. */
  text(text: string): void {
    if (typeof text !== 'string') throw this.invalid(`holds ${text} where a string belongs`);
    this.u32(text.length * 2);
    for (let i = 0; i < text.length; i++) this.u16(text.charCodeAt(i));
  }

  names({ name, englishName }: Named): void {
    this.text(name);
    this.text(englishName);
  }

  /** A list inside a record. */
  entries<T>(entries: ArrayLike<T>, write: (entry: T, index: number) => void): void {
    this.u32(entries.length);
    for (let index = 0; index < entries.length; index++) write(entries[index], index);
  }

  /** A top-level list, whose records errors name. */
  list<T>(item: string, records: ArrayLike<T>, write: (record: T, index: number) => void): void {
    this.item = item;
    this.entries(records, (record, index) => {
      this.index = index;
      write(record, index);
    });
  }

  checkLength(field: string, values: ArrayLike<unknown>, length: number): void {
    if (values.length !== length) throw this.invalid(`has ${values.length} values in ${field} and needs ${length}`);
  }

  invalid(finding: string): MMDError {
    const place = this.index < 0 ? this.item : `${this.item} ${this.index}`;
    return new MMDError('unwritable-model', `Cannot write a PMX: ${place} ${finding}. Correct the data.`);
  }
}

/** The sum of the flags whose condition holds. */
export function flagsOf(...flags: [flag: number, condition: unknown][]): number {
  return flags.reduce((sum, [flag, condition]) => (condition ? sum | flag : sum), 0);
}
