// Writes the API reports and the API reference from the built packages. With --check, fails if any is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { apiReference, REFERENCE_FOLDER } from './packages/api-reference.ts';
import { apiReports } from './packages/api-report.ts';
import { inScratchFolder } from './packages/run.ts';
import { PACKAGES, ROOT } from './packages/workspace.ts';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

const expected = apiReference();
await inScratchFolder(async (scratch) => {
  for (const [path, text] of apiReports(scratch)) expected.set(path, text);
});

const folders = [REFERENCE_FOLDER, ...PACKAGES.map(({ folder }) => join(folder, 'etc'))].filter(existsSync);
const paths = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
const actual = new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));

for (const path of new Set([...expected.keys(), ...paths])) {
  const text = expected.get(path);
  if (text === actual.get(path)) continue;
  console.log(`${relative(ROOT, path)} ${check ? 'is stale. Run `pnpm api` and commit the result.' : 'updated'}`);
  if (check) {
    process.exitCode = 1;
  } else if (text === undefined) {
    rmSync(path);
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
