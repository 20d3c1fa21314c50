/** A shader pack as a list of files. A test may change a file's `data`, and reload. */
export function packFiles(
  manifest: object,
  files: Record<string, string | Uint8Array>,
): { path: string; data: Uint8Array }[] {
  const all = { 'pack.json': JSON.stringify({ id: 'test', version: '1', name: 'Test', ...manifest }), ...files };
  return Object.entries<string | Uint8Array>(all).map(([path, contents]) => ({
    path,
    data: typeof contents === 'string' ? new TextEncoder().encode(contents) : contents,
  }));
}
