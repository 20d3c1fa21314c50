import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { run } from './run.ts';
import { type Package, ROOT } from './workspace.ts';

export const tarballOf = ({ folder }: Package, scratch: string): string => join(scratch, `${basename(folder)}.tgz`);

export async function pack(own: Package, scratch: string): Promise<void> {
  await run(`pnpm pack --out "${tarballOf(own, scratch)}"`, own.folder);
}

export async function lintTarball(own: Package, scratch: string): Promise<void> {
  const tarball = tarballOf(own, scratch);
  await run(`publint run "${tarball}" --strict`, ROOT);
  await run(`attw "${tarball}" --profile esm-only --exclude-entrypoints bullet.wasm`, ROOT);
}

/** Checks an installed package's papers, and that its declarations keep nothing marked as internal. */
export async function checkContents({ name }: Package, project: string): Promise<void> {
  const folder = join(project, 'node_modules', name);
  const files = await readdir(folder, { recursive: true });
  const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
  const readAll = (ending: string): Promise<string[]> => Promise.all(files.filter((f) => f.endsWith(ending)).map(read));

  assert.equal(await read('LICENSE'), await readFile(join(ROOT, 'LICENSE'), 'utf8'));
  assert.ok(files.includes('README.md'), `${name} has no README.md`);
  assert.ok(!(await readAll('.d.ts')).join().includes('@internal'), `${name} declares an internal member`);

  // The source maps tell what was bundled, whatever the plugin that writes the notices believes.
  const sources: string[] = (await readAll('.js.map')).flatMap((map) => JSON.parse(map).sources);
  const bundled = sources.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const notices = (await readAll('THIRD-PARTY-NOTICES.txt')).join().split(/^Name: /m);
  for (const dependency of new Set(bundled)) {
    const notice = notices.find((text) => text.startsWith(`${dependency}\n`));
    // A package that ships no licence file is credited by its licence's name and its author.
    assert.match(notice ?? '', /^License: .*^(License Text|Author):/ms, `${name} bundles ${dependency} with no notice`);
  }
}
