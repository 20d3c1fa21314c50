// Packs the built packages, installs them outside the checkout, and uses them as their users would.
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { chromiumLaunchOptions } from '@scope/testkit/node';
import { chromium } from 'playwright';
import { checkImportMap, checkViteBuild, checkViteServer } from './packages/in-browser.ts';
import { compile, importEntries, USES_ALONE } from './packages/in-node.ts';
import { createProject, importAll, install } from './packages/project.ts';
import { check, inScratchFolder, run } from './packages/run.ts';
import { checkContents, lintTarball, pack, tarballOf } from './packages/tarballs.ts';
import { BROWSER_ENTRIES, PACKAGES, ROOT, withDependencies } from './packages/workspace.ts';

/** The oldest and the newest release in each package's peer range. */
async function threeVersions(): Promise<Set<string>> {
  const ends = new Set<string>();
  for (const range of new Set(PACKAGES.flatMap(({ peerDependencies }) => peerDependencies?.three ?? []))) {
    const versions: string[] = [JSON.parse(await run(`npm view "three@${range}" version --json`, ROOT))].flat();
    versions.sort(new Intl.Collator('en', { numeric: true }).compare);
    ends.add(versions[0]).add(versions[versions.length - 1]);
  }
  return ends;
}

async function checkInNode(scratch: string): Promise<void> {
  for (const own of PACKAGES) await check(`${own.name}: publint and arethetypeswrong`, () => lintTarball(own, scratch));
  for (const [name, use] of Object.entries(USES_ALONE)) {
    await check(`${name}: alone in Node`, async () => {
      const project = join(scratch, basename(name));
      const tarballs = withDependencies(name).map((own) => tarballOf(own, scratch));
      await createProject(project);
      await install(project, tarballs);
      await use(project);
    });
  }
}

async function checkWithThree(scratch: string, version: string): Promise<void> {
  const project = join(scratch, `three-${version}`);
  const types = `@types/three@${version.replace(/\d+$/, 'x')}`;
  await createProject(project);
  await install(project, [...PACKAGES.map((own) => tarballOf(own, scratch)), `three@${version}`, types]);
  await writeFile(join(project, 'entries.ts'), importAll(BROWSER_ENTRIES));

  for (const own of PACKAGES) await check(`${own.name}: contents`, () => checkContents(own, project));
  await check(`three ${version}: every entry imports in Node`, () => importEntries(project));
  await check(`three ${version}: strict TypeScript compiles`, () => compile(project));
  const browser = await chromium.launch(chromiumLaunchOptions());
  await check(`three ${version}: Vite's server draws`, () => checkViteServer(browser, project));
  await check(`three ${version}: Vite's build draws`, () => checkViteBuild(browser, project));
  await check(`three ${version}: an import map draws`, () => checkImportMap(browser, project));
  await browser.close();
}

await inScratchFolder(async (scratch) => {
  await Promise.all(PACKAGES.map((own) => pack(own, scratch)));
  const inNode = checkInNode(scratch);
  for (const version of await threeVersions()) await checkWithThree(scratch, version);
  await inNode;
});
