import type { NamedFile } from '@scope/mmd-core';
import { checkPack } from '@scope/mmd-core/packs';

export const SURFACE = 'PackResult PackShade(PackSurface s) { return PackResult(s.N, s.alpha, 0.0, false); }';
export const MANIFEST = { id: 'test', version: '1.0', name: 'Test' };

/** A file's contents. `null` leaves it out, and an object is written as JSON, one value a line. */
export type Files = Record<string, string | Uint8Array | object | null>;

export function bytesOf(contents: string | object): Uint8Array {
  if (contents instanceof Uint8Array) return contents;
  return new TextEncoder().encode(typeof contents === 'string' ? contents : JSON.stringify(contents, null, 1));
}

/** A valid pack, but for the files given. */
export function packOf(files: Files = {}, folder = ''): NamedFile[] {
  return Object.entries({ 'pack.json': MANIFEST, 'surface.glsl': SURFACE, ...files }).flatMap(([path, contents]) =>
    contents === null ? [] : [{ path: folder + path, data: bytesOf(contents) }],
  );
}

/** Each finding as "severity code file:line". */
export async function findingsOf(files: Files): Promise<string[]> {
  const { findings } = await checkPack(packOf(files));
  return findings.map(({ severity, code, message }) => `${severity} ${code} ${message.split(': ')[0]}`);
}
