import { gzipSync } from 'fflate';
import { ascii, concat, u16, u32 } from './binary.ts';

export interface ZipEntry {
  path: string;
  bytes: Uint8Array;
  /** Header fields to write in place of the true ones. */
  claims?: { size?: number; flags?: number; method?: number };
}

export interface ZipOptions {
  /** Names are written in this encoding, without the UTF-8 flag. By default they are UTF-8, and flagged. */
  encoding?: 'shift_jis' | 'gbk' | 'utf-8';
  stored?: boolean;
}

/** A ZIP archive. Libraries write only UTF-8 names, where most of MMD's archives have others. */
export function zip(entries: ZipEntry[], { encoding, stored }: ZipOptions = {}): Uint8Array<ArrayBuffer> {
  const encode = encoderFor(encoding ?? 'utf-8');
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const { path, bytes, claims } of entries) {
    // A gzip file is a 10-byte header, the deflated data, its CRC-32 and its size.
    const gzip = gzipSync(bytes, { level: 1 });
    const data = stored ? bytes : gzip.subarray(10, -8);
    const name = encode(path);
    const { size = bytes.length, flags = encoding ? 0 : 0x800, method = stored ? 0 : 8 } = claims ?? {};
    const fields = concat(u16(20, flags, method, 0, 33), gzip.subarray(-8, -4), u32(data.length, size, name.length));
    const record = concat(ascii('PK\x03\x04'), fields, name, data);
    body.push(record);
    directory.push(concat(ascii('PK\x01\x02'), u16(20), fields, u16(0, 0, 0), u32(0, offset), name));
    offset += record.length;
  }
  const list = concat(...directory);
  const end = concat(ascii('PK\x05\x06'), u16(0, 0, entries.length, entries.length), u32(list.length, offset), u16(0));
  return concat(...body, list, end);
}

/** `TextEncoder` knows only UTF-8, so the two-byte encodings are found by decoding every pair. */
function encoderFor(encoding: string): (text: string) => ArrayLike<number> {
  if (encoding === 'utf-8') return (text) => new TextEncoder().encode(text);
  const decoder = new TextDecoder(encoding);
  const pairs = new Map<string, number[]>();
  for (let lead = 0xfe; lead > 0x80; lead--) {
    for (let trail = 0x40; trail < 0xff; trail++) pairs.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return (text) =>
    [...text].flatMap((character) => {
      const bytes = character < '\x80' ? ascii(character) : pairs.get(character);
      if (!bytes) throw new Error(`${encoding} has no ${character}`);
      return bytes;
    });
}
