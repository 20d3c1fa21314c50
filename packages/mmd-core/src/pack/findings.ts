import type { Diagnostic } from '@scope/mmd-formats';

/** A place in a pack. The path is relative to the folder of `pack.json`. */
export interface PackPlace {
  file: string;
  line?: number;
}

/** Something wrong with a pack. A `'problem'` makes it unusable. The message starts with the place. */
export interface PackFinding extends Diagnostic, PackPlace {
  severity: 'problem' | 'warn';
}

export function describePlace({ file, line }: PackPlace): string {
  return line ? `${file}:${line}` : file;
}

/** Collects findings, each once: shared code is read with both entry files. */
export class Findings {
  readonly #byMessage = new Map<string, PackFinding>();

  get list(): PackFinding[] {
    return [...this.#byMessage.values()];
  }

  problem(code: string, place: PackPlace, text: string): void {
    this.#add('problem', code, place, text);
  }

  warn(code: string, place: PackPlace, text: string): void {
    this.#add('warn', code, place, text);
  }

  #add(severity: PackFinding['severity'], code: string, place: PackPlace, text: string): void {
    const message = `${describePlace(place)}: ${text}`;
    this.#byMessage.set(message, { severity, code, ...place, message });
  }
}
