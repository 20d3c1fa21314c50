import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openPath } from '@scope/mmd-core/node';
import { zip } from '@scope/testkit';
import { afterAll, expect, test } from 'vitest';
import { codeOf, entry, textOf } from './source-helpers.ts';

const top = mkdtempSync(join(tmpdir(), 'mmd-source-'));
afterAll(() => rmSync(top, { recursive: true }));

function write(path: string, content: string | Uint8Array = path): string {
  const location = join(top, path);
  mkdirSync(dirname(location), { recursive: true });
  writeFileSync(location, content);
  return location;
}

const model = write('miku/m.pmx');
for (const path of ['miku/Tex/a.png', 'miku/sub/larger.pmx', 'miku-private/secret.png']) write(path);
symlinkSync(join(top, 'miku-private'), join(top, 'miku/out'), 'junction');
symlinkSync(join(top, 'miku/Tex'), join(top, 'miku/in'), 'junction');
symlinkSync(join(top, 'miku'), join(top, 'miku/sub/loop'), 'junction');

test("a model file's folder is searched in any letter case", async () => {
  const source = await openPath(pathToFileURL(model));
  expect(source.models).toEqual(['m.pmx']);
  expect(textOf(await source.model.read())).toBe('miku/m.pmx');
  expect(textOf(await source.readTexture('tex\\A.PNG'))).toBe('miku/Tex/a.png');
  expect(textOf(await source.readTexture('in/a.png'))).toBe('miku/Tex/a.png');
  expect(source.findTexture('larger.pmx').diagnostic?.code).toBe('found-by-name');
});

test.each([model, dirname(model)])('neither `..`, an absolute path nor a link leaves the folder', async (path) => {
  const source = await openPath(path);
  expect(await codeOf(() => source.readTexture('../miku-private/secret.png'))).toBe('path-outside-source');
  expect(await codeOf(() => source.readTexture('out/secret.png'))).toBe('missing-file');
  expect(await codeOf(() => source.readTexture(join(top, 'miku-private/secret.png')))).toBe('missing-file');
  expect(source.files?.toSorted()).toEqual(['Tex/a.png', 'in/a.png', 'm.pmx', 'sub/larger.pmx']);
});

test('a folder lists its models, and `entry` chooses', async () => {
  const source = await openPath(dirname(model), { entry: 'larger.pmx' });
  expect([source.models, source.model.name]).toEqual([['m.pmx', 'sub/larger.pmx'], 'sub/larger.pmx']);
});

test('a ZIP opens by its content, and so does a folder with only a ZIP', async () => {
  const archive = zip(['m.pmx', '表.png'].map(entry), { encoding: 'shift_jis' });
  for (const path of [write('download', archive), dirname(write('packed/m.zip', archive))]) {
    expect(textOf(await (await openPath(path)).readTexture('表.png'))).toBe('表.png');
  }
});

test('a key lasts until the file changes', async () => {
  const keyNow = async () => (await openPath(join(top, 'edited/m.pmx'))).model.key;
  write('edited/m.pmx');
  const key = await keyNow();
  expect(await keyNow()).toBe(key);
  write('edited/m.pmx', 'new');
  expect(await keyNow()).not.toBe(key);
});

test('a wrong path and a huge file are refused', async () => {
  expect(await codeOf(() => openPath(join(top, 'none.pmx')))).toBe('missing-file');
  const huge = write('huge/m.pmx');
  truncateSync(huge, 2 ** 30 + 1);
  expect(await codeOf(async () => (await openPath(huge)).model.read())).toBe('file-too-large');
});
