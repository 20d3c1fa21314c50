import { ByteReader } from '../bytes/byte-reader.ts';
import { MMDError } from '../errors.ts';
import { checkLimit, type LimitedItem } from './limits.ts';

/** Reads the lists of a model file, and holds them to the limits. */
export class ModelReader extends ByteReader {
  private readonly totals: Partial<Record<LimitedItem, number>> = {};

  /** Returns `count` if that many more items fit both the file and the limit. */
  count(item: LimitedItem, recordSize: number, count: number = this.i32()): number {
    const total = (this.totals[item] ?? 0) + this.fit(count, recordSize);
    checkLimit(this.fileName, item, total);
    this.totals[item] = total;
    return count;
  }

  /** Starts a top-level list and returns its length, which takes `countSize` bytes. */
  section(item: LimitedItem, recordSize: number, countSize = 4): number {
    this.enter(`the ${item} list`);
    return this.count(item, recordSize, countSize === 4 ? this.i32() : countSize === 2 ? this.u16() : this.u8());
  }

  /** A top-level list. It grows as it is read, so a file that is cut short fails at the record where it ends. */
  list<T>(item: LimitedItem, read: (index: number) => T, countSize = 4): T[] {
    return this.records(item, this.section(item, 1, countSize), read);
  }

  /** A list inside a record, which stays the current place. */
  entries<T>(item: LimitedItem, read: () => T, count?: number): T[] {
    const entries: T[] = [];
    for (let left = this.count(item, 1, count); left > 0; left--) entries.push(read());
    return entries;
  }

  unsupported(version: string): MMDError {
    return new MMDError(
      'unsupported-version',
      `${this.fileName} is ${version}, which cannot be read. Save it as PMX 2.0 or 2.1.`,
    );
  }
}
