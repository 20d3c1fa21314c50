import type { Diagnostic } from '@scope/mmd-formats';
import type { MMDModel } from '../model/model.ts';

/** Adds a diagnostic to a model's once, however often a motion is played. */
export function report({ diagnostics }: MMDModel, diagnostic: Diagnostic): void {
  if (!diagnostics.some(({ message }) => message === diagnostic.message)) diagnostics.push(diagnostic);
}
