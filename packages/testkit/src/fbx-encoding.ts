/** A `bigint` is an id, a list is an array of doubles, and a typed list keeps its type. */
export type FbxValue = number | bigint | string | Uint8Array | number[] | Int32Array | BigInt64Array;
export type FbxRecord = [name: string, values: FbxValue[], children?: FbxRecord[]];

const utf8 = (text: string) => new TextEncoder().encode(text);

export function encodeTextFbx(records: FbxRecord[]): Uint8Array {
  const write = ([name, values, children]: FbxRecord, indent: string): string => {
    const [first] = values;
    if (first instanceof Uint8Array) return `${indent}${name}: ,\n "${btoa(String.fromCharCode(...first))}"\n`;
    if (typeof first === 'object')
      return `${indent}${name}: *${first.length} {\n${indent}\ta: ${first.join(',')}\n${indent}}\n`;
    const line = `${indent}${name}: ${values.map((value) => (typeof value === 'string' ? `"${value}"` : value)).join(', ')}`;
    // Programs write a link's ids and a property's numbers without spaces.
    const tight = line.replace(/, (?=-?\d)/g, ',');
    return children
      ? `${tight} {\n${children.map((child) => write(child, `${indent}\t`)).join('')}${indent}}\n`
      : `${tight}\n`;
  };
  return utf8(`; FBX 7.4.0 project file\n; ${'-'.repeat(200)}\n${records.map((record) => write(record, '')).join('')}`);
}

export function encodeBinaryFbx(records: FbxRecord[], version: number): Uint8Array {
  const bytesOf = (array: ArrayBufferView) => [...new Uint8Array(array.buffer, array.byteOffset, array.byteLength)];
  const uint32 = (...numbers: number[]) => bytesOf(Uint32Array.from(numbers));
  const fields = (...numbers: number[]) => uint32(...numbers.flatMap((n) => (version >= 7500 ? [n, 0] : n)));
  const terminator = [...fields(0, 0, 0), 0];

  function encodeValue(value: FbxValue): number[] {
    if (typeof value === 'number') return [...utf8('D'), ...bytesOf(Float64Array.of(value))];
    if (typeof value === 'bigint') return [...utf8('L'), ...bytesOf(BigInt64Array.of(value))];
    if (value instanceof Uint8Array) return [...utf8('R'), ...uint32(value.length), ...value];
    if (typeof value === 'string') {
      const text = utf8(value.split('::').reverse().join('\0\x01'));
      return [...utf8('S'), ...uint32(text.length), ...text];
    }
    const array = Array.isArray(value) ? Float64Array.from(value) : value;
    const type = Array.isArray(value) ? 'd' : value instanceof Int32Array ? 'i' : 'l';
    return [...utf8(type), ...uint32(array.length, 0, array.byteLength), ...bytesOf(array)];
  }

  function encodeList(list: FbxRecord[], start: number): number[] {
    let bytes: number[] = [];
    for (const [name, values, children] of list) {
      const encoded = values.flatMap(encodeValue);
      const bodyStart = start + bytes.length + terminator.length + name.length + encoded.length;
      const body = children ? encodeList(children, bodyStart) : [];
      const header = fields(bodyStart + body.length, values.length, encoded.length);
      bytes = bytes.concat(header, name.length, [...utf8(name)], encoded, body);
    }
    return bytes.concat(terminator);
  }

  const header = [...utf8('Kaydara FBX Binary  \0\x1a\0'), ...uint32(version)];
  return Uint8Array.from(header.concat(encodeList(records, header.length), Array(140).fill(0)));
}
