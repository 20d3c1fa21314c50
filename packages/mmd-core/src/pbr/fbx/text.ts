import { childNamed, damagedFbx, type FbxArray, type FbxNode, type FbxTree, MAX_DEPTH } from './node.ts';

/** A comment, a whole array, a record's name, a quoted string, a brace, or a bare value. */
const TOKEN =
  /;.*|\*\d+\s*\{\s*a:(?<array>[^{}]*)\}|(?<name>\w+):|"(?<quoted>[^"]*)"|(?<brace>[{}])|(?<bare>[^\s,{};"]+)/g;

/** Reads the records of an ASCII FBX file. */
export function readTextFbx(bytes: Uint8Array, fileName: string): FbxTree {
  // One character for each byte, so that a match's index is its offset.
  const text = new TextDecoder('latin1').decode(bytes);
  const utf8 = new TextDecoder();
  const root: FbxNode = { name: '', offset: 0, values: [], children: [] };
  const open = [root];

  for (const { groups = {}, index: offset } of text.matchAll(TOKEN)) {
    const { array, name, quoted, brace, bare } = groups;
    const siblings = open[open.length - 1].children;
    const record = siblings.at(-1);
    if (name) siblings.push({ name, offset, values: [], children: [] });
    else if (array !== undefined && record) record.array = arrayOf(array);
    else if (bare) record?.values.push(Number(bare));
    else if (quoted !== undefined) {
      record?.values.push(utf8.decode(bytes.subarray(offset + 1, offset + 1 + quoted.length)));
    } else if (brace === '{' && record && open.length <= MAX_DEPTH) open.push(record);
    else if (brace === '}' && open.length > 1) open.pop();
    else if (brace)
      throw damagedFbx(fileName, `has a stray ${brace} on line ${text.slice(0, offset).split('\n').length}`);
  }
  if (open.length > 1) throw damagedFbx(fileName, `is cut short inside ${open[1].name}`);
  return { version: Number(childNamed(childNamed(root, 'FBXHeaderExtension'), 'FBXVersion')?.values[0]), root };
}

function arrayOf(list: string): FbxArray {
  return { count: () => list.split(',').length, readFloats: () => list.split(',').map(Number) };
}
