import { MMDError } from '@scope/mmd-formats';

export const bytesOf = (text: string) => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** A file that holds its own path, so that a test can tell which one it read. */
export const entry = (path: string) => ({ path, bytes: bytesOf(path) });

/** The code of the `MMDError` that `work` throws or rejects with. */
export async function codeOf(work: () => unknown): Promise<string> {
  try {
    await work();
  } catch (error) {
    if (error instanceof MMDError) return error.code;
    throw error;
  }
  return 'no error';
}
