import { MMDError } from '@scope/mmd-formats';

/** What a stencil helper returns. */
export interface StencilHandle {
  /** Undoes the helper. Handles may be disposed in any order, and more than once. */
  dispose(): void;
}

export type Undo = () => void;

export function handleOf(undos: Undo[]): StencilHandle {
  return {
    dispose() {
      for (const undo of undos.splice(0)) undo();
    },
  };
}

export function wrongCall(message: string): MMDError {
  return new MMDError('invalid-stencil', message);
}

export function checkOptions(helper: string, options: unknown, names: readonly string[]): void {
  const known = `{ ${names.join(', ')} }`;
  if (typeof options !== 'object' || options === null) throw wrongCall(`${helper} takes ${known}, not ${options}.`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw wrongCall(`${helper} has no option "${unknown}". It takes ${known}.`);
}
