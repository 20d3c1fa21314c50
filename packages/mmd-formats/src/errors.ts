/** What every package throws for bad input. Programs read `code`; the message names the file, the place and the cure. */
export class MMDError extends Error {
  override readonly name: string = 'MMDError';
  /** Stable across releases. `docs/errors.md` lists them. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Something that was missing or had to be repaired, but did not stop the work. */
export interface Diagnostic {
  code: string;
  message: string;
}

/** Adds a diagnostic to a list, unless the list says that already. Returns whether it did. */
export function addDiagnostic(diagnostics: Diagnostic[], { code, message }: Diagnostic): boolean {
  return !diagnostics.some((known) => known.message === message) && diagnostics.push({ code, message }) > 0;
}
