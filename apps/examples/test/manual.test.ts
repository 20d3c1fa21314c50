import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { openPage, type ServedPage } from '@scope/testkit/node';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { Fixtures } from '../src/fixtures.ts';
import { examplesOf, manualPages, REPOSITORY, readPage } from '../src/manual.ts';

const APP = join(import.meta.dirname, '..');
const TEMP = join(APP, 'temp');
const examples = manualPages().flatMap(examplesOf);
const fixtures = new Fixtures();

beforeAll(() => {
  rmSync(TEMP, { recursive: true, force: true });
  mkdirSync(TEMP);
  for (const { fileName, code } of examples) writeFileSync(join(TEMP, fileName), code);
  fixtures.writeTo(join(TEMP, 'files'));
});

test('every example compiles', () => {
  const compilerOptions = { isolatedDeclarations: false, declaration: false, noUnusedLocals: false, jsx: 'react-jsx' };
  const config = { extends: '../../../tsconfig.base.json', compilerOptions, include: ['*', '../src/run.page.ts'] };
  writeFileSync(join(TEMP, 'tsconfig.json'), JSON.stringify(config));
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', TEMP], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test.each(examples.filter(({ inNode }) => inNode))('$place runs in Node', async ({ fileName }) => {
  process.chdir(join(TEMP, 'files'));
  vi.spyOn(console, 'log').mockImplementation(() => {});
  await expect(import(join(TEMP, fileName))).resolves.toBeDefined();
});

describe('in Chromium', () => {
  const problems = [];
  let served: ServedPage;

  beforeAll(async () => {
    served = await openPage(APP, TEMP);
    served.page.removeAllListeners('console');
    await served.page.setViewportSize({ width: 48, height: 48 });
    served.page.on('pageerror', (error) => problems.push(error.message));
    served.page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    const answer = (url) => fixtures.answer(decodeURIComponent(new URL(url).pathname));
    await served.page.route(
      (url) => !!answer(url),
      (route) => route.fulfill({ body: Buffer.from(answer(route.request().url())) }),
    );
  });
  afterAll(() => served.close());

  test.each(examples.filter(({ inNode }) => !inNode))('$place runs', async ({ fileName }) => {
    problems.length = 0;
    await served.call(
      '/src/run.page.ts',
      'run',
      `/temp/${fileName}`,
      fixtures.character.map(({ path }) => path),
    );
    expect(problems).toEqual([]);
  });
});

test.each(manualPages())('%s links only to files that exist', (page) => {
  const targets = Array.from(readPage(page).matchAll(/\]\((?!https?:)([^)#]+)/g), (match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(REPOSITORY, dirname(page), target)))).toEqual([]);
});

test('the list of errors has every code that the packages throw or report', () => {
  const listed = readPage('docs/errors.md');
  const codes = readdirSync(join(REPOSITORY, 'packages'))
    .filter((name) => name.startsWith('mmd-'))
    .map((name) => join(REPOSITORY, 'packages', name, 'src'))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/(?:MMDError\(\s*|code: )'([a-z]+(?:-[a-z]+)*)'/g)])
    .map((match) => match[1]);
  expect(codes).toContain('truncated-file');
  expect([...new Set(codes)].filter((code) => !listed.includes(`\`${code}\``))).toEqual([]);
});
