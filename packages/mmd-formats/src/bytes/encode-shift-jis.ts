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
