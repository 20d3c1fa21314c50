import { appendFile, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumLaunchOptions } from '@scope/testkit/node';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mmd } from './mmd.ts';

let parent: string;
let pack: string;

beforeEach(async () => {
  parent = await mkdtemp(join(tmpdir(), 'mmd-'));
  pack = join(parent, 'looks', 'My Look');
  expect((await mmd('pack', 'new', pack)).status).toBe(0);
  vi.stubEnv('CHROMIUM_PATH', chromiumLaunchOptions().executablePath);
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(parent, { recursive: true });
});

test('the starter pack has no finding, and all five variants compile', async () => {
  const { status, out } = await mmd('pack', 'check', pack, '--compile');
  for (const line of [
    'id: my-look',
    'name: My Look',
    'pt_surface: yes',
    'compiled: raster, rt, edge, pt, gi',
    'problems: 0, warnings: 0',
  ]) {
    expect(out.split('\n')).toContain(line);
  }
  expect(status).toBe(0);
});

test('new replaces nothing', async () => {
  await writeFile(join(pack, 'shared.glsl'), 'mine');
  expect(await mmd('pack', 'new', pack)).toMatchObject({ status: 1, err: expect.stringContaining('not empty') });
  expect((await mmd('pack', 'new', join(pack, 'shared.glsl'))).status).toBe(1);
  expect(await readFile(join(pack, 'shared.glsl'), 'utf8')).toBe('mine');
  expect(await readdir(pack)).toHaveLength(4);
});

test('a warning exits with 0, a problem with 1, and a wrong call with 2', async () => {
  await rm(join(pack, 'pt_surface.glsl'));
  await appendFile(join(pack, 'shared.glsl'), 'void spin() { while (true) {} }\n');
  const warned = await mmd('pack', 'check', pack);
  expect(warned).toMatchObject({
    status: 0,
    out: expect.stringMatching(/pt_surface: no\n\n\[warn\] shared.glsl:\d+: /),
  });
  await writeFile(join(pack, 'notes.docx'), '');
  expect(await mmd('pack', 'check', pack)).toMatchObject({
    status: 1,
    out: expect.stringContaining('[problem] notes.docx: '),
  });
  expect(await mmd('pack', 'check', join(parent, 'none'))).toMatchObject({
    status: 1,
    out: expect.stringContaining('[problem]'),
  });
  expect((await mmd('pack', 'check')).status).toBe(2);
});

test('a type error passes the parser, and --compile gives its file and line', async () => {
  const shared = join(pack, 'shared.glsl');
  await writeFile(shared, `\nconst float half_ = 1;\n${await readFile(shared, 'utf8')}`);
  expect((await mmd('pack', 'check', pack)).status).toBe(0);
  const { status, json } = await mmd('pack', 'check', pack, '--compile', '--json');
  expect(status).toBe(1);
  expect(json).toMatchObject({ compiled: [], findings: [{ code: 'pack-compile-error' }] });
  expect(json.findings[0].message).toMatch(/^shared.glsl:2: .*\(in raster, rt, edge, pt, gi\)$/);
});

test('finding no browser is a problem', async () => {
  vi.stubEnv('CHROMIUM_PATH', join(parent, 'no-chrome'));
  const { status, json } = await mmd('pack', 'check', pack, '--compile', '--json');
  expect([status, json.findings]).toMatchObject([1, [{ severity: 'problem', code: 'no-browser' }]]);
});
