import { MMDError } from '../errors.ts';
import type { Vec3, Vec4 } from '../model-data.ts';
import { RepairLog } from './repair-log.ts';
import { decodeShiftJisField } from './shift-jis.ts';

interface TypedArrayType<T> {
  new (buffer: ArrayBuffer): T;
  BYTES_PER_ELEMENT: number;
}

export const NOT_FINITE = 'a number that is NaN or infinite became 0';

/** A little-endian cursor that knows which record it is in, so that every error names the place. */
export class ByteReader {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly fileName: string;
  readonly log: RepairLog;
  offset = 0;
  /** What is being read: a part such as `the header`, or with `index` a record such as `bone`. */
  item = 'the header';
  index = -1;

  constructor(bytes: Uint8Array, fileName: string) {
    // A plain view, because `slice` does not copy on Node's Buffer.
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.fileName = fileName;
    this.log = new RepairLog(fileName);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  get place(): string {
    return this.index < 0 ? this.item : `${this.item} ${this.index}`;
  }

  /** Names the part that follows. */
  enter(item: string, index = -1): void {
    this.item = item;
    this.index = index;
  }

  /** Steps over `size` bytes and returns where they start. */
  take(size: number): number {
    const start = this.offset;
    if (size > this.remaining) throw this.truncated();
    this.offset = start + size;
    return start;
  }

  u8(): number {
    return this.bytes[this.take(1)];
  }

  i8(): number {
    return this.view.getInt8(this.take(1));
  }

  u16(): number {
    return this.view.getUint16(this.take(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.take(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.take(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.take(4), true);
  }

  /** Always finite: anything else becomes 0, and is logged. */
  f32(): number {
    const value = this.view.getFloat32(this.take(4), true);
    if (Number.isFinite(value)) return value;
    this.repaired('invalid-number', NOT_FINITE);
    return 0;
  }

  vec3(): Vec3 {
    return [this.f32(), this.f32(), this.f32()];
  }

  vec4(): Vec4 {
    return [this.f32(), this.f32(), this.f32(), this.f32()];
  }

  /** A view of the file, not a copy. */
  subarray(size: number): Uint8Array {
    return this.bytes.subarray(this.take(size), this.offset);
  }

  /** A copy, with its numbers unchecked. */
  array<T>(Type: TypedArrayType<T>, length: number): T {
    return new Type(this.subarray(length * Type.BYTES_PER_ELEMENT).slice().buffer);
  }

  shiftJis(size: number): string {
    return decodeShiftJisField(this.subarray(size));
  }

  /** A byte that picks one of `values`. */
  choice<T>(values: readonly T[], fallback: T = values[0]): T {
    const value = values[this.u8()];
    if (value === undefined) this.repaired('unknown-value', `an unknown ${this.item} setting became ${fallback}`);
    return value ?? fallback;
  }

  /** Returns `count` if that many records of at least `recordSize` bytes can follow. Call it before allocating. */
  fit(count: number, recordSize: number): number {
    if (count < 0) throw this.damaged(`a count of ${count}`);
    if (count * recordSize > this.remaining) throw this.truncated(`, where byte ${this.offset} starts ${count} items`);
    return count;
  }

  /** Reads `count` records, each of which becomes the current place. */
  records<T>(item: string, count: number, read: (index: number) => T): T[] {
    const records: T[] = [];
    for (let index = 0; index < count; index++) {
      this.enter(item, index);
      records.push(read(index));
    }
    return records;
  }

  /** Logs a repair at the current place. */
  repaired(code: string, repair: string): void {
    this.log.add(code, repair, this.item, this.index);
  }

  /** Logs whatever follows the last section. */
  finish(): void {
    if (this.remaining) this.log.add('trailing-bytes', 'data after the last section was ignored', 'byte', this.offset);
  }

  truncated(detail = ''): MMDError {
    return new MMDError(
      'truncated-file',
      `${this.fileName} ends at byte ${this.bytes.length}, inside ${this.place}${detail}. Download or unpack it again.`,
    );
  }

  damaged(finding: string): MMDError {
    return new MMDError(
      'damaged-file',
      `${this.fileName} has ${finding} before byte ${this.offset}, inside ${this.place}. Download or export it again.`,
    );
  }
}
