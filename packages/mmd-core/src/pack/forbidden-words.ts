import type { Findings } from './findings.ts';
import type { PackCode } from './includes.ts';

/** Refuses what only a renderer may write. It needs no parser, so every load runs it. */
export function checkForbiddenWords({ text, places }: PackCode, findings: Findings): void {
  let depth = 0;
  for (const [index, line] of text.split('\n').entries()) {
    const refuse = (why: string): void => findings.problem('forbidden-glsl', places[index], why);
    const stray = line.match(/[^\t\v\f -~]/u)?.[0];
    if (stray) {
      const name = `U+${stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
      refuse(`${name} is not allowed outside a comment. Retype it as plain ASCII, and save the file as UTF-8.`);
      if (stray === '\0') return;
    }
    const directive = line.match(/^\s*#\s*(\w*)/)?.[1];
    if (directive === 'version' || directive === 'line') refuse(`remove #${directive}: the renderer sets it.`);
    if (/\buniform\b/.test(line)) refuse('a pack has no uniforms. Declare a param or a texture in pack.json.');
    if (directive !== undefined) continue;
    for (const [token] of line.matchAll(/[{}()]|\b(?:in|out|main)\b/g)) {
      if ('{('.includes(token)) depth++;
      else if ('})'.includes(token)) depth--;
      else if (depth === 0 && token === 'main') refuse('a pack has no main(): the renderer calls its entry function.');
      else if (depth === 0) refuse(`a pack has no global "${token}" variables. Use the entry function's structs.`);
    }
  }
}
