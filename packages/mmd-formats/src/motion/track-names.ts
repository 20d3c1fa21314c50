import type { TrackName } from './motion-data.ts';

/** How many bytes of a name a VMD keeps. */
export const NAME_BYTES = { bone: 15, morph: 15, ik: 20 } as const;

const QUESTION_MARK = 0x3f;
const LINE_FEED = 0x0a;

let shiftJisCodes: Map<string, number[]> | undefined;

/** Platforms can only decode Shift-JIS, so the encoder's table comes from decoding every code once. */
function tabulateShiftJis(): Map<string, number[]> {
  const codes: number[][] = [];
  for (let lead = 0x81; lead <= 0xfc; lead++) {
    if (lead > 0xa0 && lead < 0xe0) codes.push([lead]);
    // Windows writes the characters of rows ED to EF with their twins in rows FA to FC.
    else if (lead < 0xed || lead > 0xef) for (let trail = 0x40; trail <= 0xfc; trail++) codes.push([lead, trail]);
  }
  const lines = Uint8Array.from(codes.flatMap((code) => [...code, LINE_FEED]));
  const table = new Map<string, number[]>();
  for (const [i, text] of new TextDecoder('shift_jis').decode(lines).split('\n').entries()) {
    if (text.length === 1 && text !== '\ufffd' && !table.has(text)) table.set(text, codes[i]);
  }
  return table;
}

/** A character that Shift-JIS lacks becomes `?`, as it does in MMD. */
export function encodeShiftJis(text: string): Uint8Array {
  shiftJisCodes ??= tabulateShiftJis();
  const table = shiftJisCodes;
  return Uint8Array.from(
    [...text].flatMap((character) =>
      character < '\x80' ? character.charCodeAt(0) : (table.get(character) ?? QUESTION_MARK),
    ),
  );
}

/**
 * Returns a function that gives the index in `items` of the bone or morph that a track drives, or −1.
 * A name that the VMD cut short still finds its item; of several items with one name, the first is found.
 */
export function matchTracks(items: readonly { name: string }[]): (track: TrackName) => number {
  const byName = new Map<string, number>();
  const byBytes = new Map<string, number>();
  const remember = (map: Map<string, number>, key: string, index: number) => map.has(key) || map.set(key, index);
  for (const [index, { name }] of items.entries()) {
    const bytes = encodeShiftJis(name.slice(0, NAME_BYTES.ik));
    remember(byName, name, index);
    for (const size of [NAME_BYTES.bone, NAME_BYTES.ik]) remember(byBytes, bytes.subarray(0, size).join(), index);
  }
  return ({ name, nameBytes }) => {
    const bytes = encodeShiftJis(name);
    if (!nameBytes) return byName.get(name) ?? (name.includes('?') ? byBytes.get(bytes.join()) : -1) ?? -1;
    // Some characters have two codes, so text is the fallback. But text that lost half a character is another name.
    return byBytes.get(nameBytes.join()) ?? (bytes.length === nameBytes.length ? byName.get(name) : -1) ?? -1;
  };
}
