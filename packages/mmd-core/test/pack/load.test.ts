import { once } from 'node:events';
import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { NamedFile } from '@scope/mmd-core';
import { openPath } from '@scope/mmd-core/node';
import { checkPack, loadPack } from '@scope/mmd-core/packs';
import { png } from '@scope/testkit';
import { type Zippable, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bytesOf, type Files, MANIFEST, packOf, SURFACE } from './packs.ts';

const NAMELESS = { 'pack.json': { ...MANIFEST, id: undefined } };

function zipOf(files: NamedFile[], more: Zippable = {}): Uint8Array<ArrayBuffer> {
  const entries = Object.fromEntries(files.map(({ path, data }) => [path, data as Uint8Array]));
  return new Uint8Array(zipSync({ ...entries, ...more }));
}

/** Serves `files` under /look/, as they are at each request. */
async function serve(files: Files, fallback?: string | number): Promise<{ url: string; cacheHeaders: unknown[] }> {
  const cacheHeaders: unknown[] = [];
  const server = createServer(({ url = '', headers }, response) => {
    cacheHeaders.push(headers['cache-control']);
    const file = packOf(files, '/look/').find(({ path }) => path === url.split('?')[0])?.data ?? fallback ?? 404;
    if (typeof file === 'number') response.writeHead(file, { connection: 'close' }).end();
    else response.writeHead(200, { connection: 'close' }).end(file);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/look`, cacheHeaders };
}

test('pack.json may be at the top of a ZIP or one folder below', async () => {
  expect((await loadPack(new File([zipOf(packOf(NAMELESS))], 'top.zip'))).manifest.id).toBe('top');
  const fromMac = zipOf(packOf(NAMELESS, 'below/'), { '__MACOSX/below/._pack.json': bytesOf('') });
  expect((await loadPack(fromMac)).manifest.id).toBe('below');
});

test.each([
  ['none', packOf({ 'pack.json': null })],
  ['one that is two folders down', packOf({}, 'a/b/')],
  ['two', [...packOf({}, 'a/'), ...packOf({}, 'b/')]],
])('a ZIP with %s is not a pack', async (_, files) => {
  await expect(loadPack(zipOf(files))).rejects.toMatchObject({ code: 'not-a-pack' });
});

test('ZIP entries that leave the pack, and links, are problems', async () => {
  const link = { os: 3, attrs: 0o120777 << 16 };
  const zip = zipOf(packOf(), { '../out.glsl': bytesOf(''), 'link.glsl': [bytesOf('surface.glsl'), link] });
  expect((await checkPack(zip)).findings).toMatchObject([
    { severity: 'problem', code: 'forbidden-pack-file', file: '../out.glsl' },
    { severity: 'problem', code: 'forbidden-pack-file', file: 'link.glsl' },
  ]);
});

test('a folder on disk loads, until it holds a symbolic link', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'pack-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const { path, data } of packOf()) await writeFile(join(folder, path), data as Uint8Array);
  expect((await loadPack(() => openPath(folder))).contents.surface?.text).toBe(SURFACE);
  await symlink('surface.glsl', join(folder, 'link.glsl'));
  await expect(loadPack(() => openPath(folder))).rejects.toThrow('link.glsl: this is a symbolic link');
});

test('a pack has at most 200 files and 32 MiB', async () => {
  const notes = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.txt`, '']));
  expect((await checkPack(packOf(notes(198)))).findings).toEqual([]);
  await expect(loadPack(packOf(notes(199)))).rejects.toMatchObject({ code: 'pack-too-large' });
  const half = new Uint8Array(16 * 2 ** 20);
  await expect(loadPack(packOf({ 'a.txt': half, 'b.txt': half }))).rejects.toMatchObject({ code: 'pack-too-large' });
});

test.each([404, 403, '<!doctype html><p>The app'])('a URL loads where a missing file gives %s', async (fallback) => {
  const image = png('', [1, 2, 3], 1, 1).bytes;
  const textures = [{ file: 'tex\\a.png' }, { file: 'none.png' }];
  const files = { 'pack.json': { ...NAMELESS['pack.json'], textures }, 'tex/a.png': image, 'preview.jpg': image };
  const { url } = await serve(files, fallback);
  for (const address of [url, `${url}/`, `${url}/pack.json?v=1`]) {
    const pack = await loadPack(address, { onDiagnostic() {} });
    expect(pack.contents).toMatchObject({ manifest: { id: 'look' }, surface: { text: SURFACE }, traced: null });
    expect(pack.contents.textures.map((it) => it.image && [...it.image.data])).toEqual([[1, 2, 3, 255], null]);
    expect((await pack.readPreview())?.type).toBe('image/jpeg');
  }
});

test('a reload goes past the cache, and a broken edit is reported once and keeps the last good pack', async () => {
  const files: Files = {};
  const { url, cacheHeaders } = await serve(files);
  const onDiagnostic = vi.fn();
  const pack = await loadPack(url, { onDiagnostic });
  const first = pack.contents;
  expect(await pack.reload()).toBe(false);
  expect(cacheHeaders.at(-1)).toBe('no-cache');

  files['surface.glsl'] = `\n#include "new.glsl"\n${SURFACE}`;
  expect([await pack.reload(), await pack.reload()]).toEqual([false, false]);
  expect(pack.contents).toBe(first);
  expect(onDiagnostic.mock.calls).toMatchObject([[{ message: expect.stringContaining('surface.glsl:2') }]]);

  files['new.glsl'] = 'float a;';
  expect(await pack.reload()).toBe(true);
  expect(pack.contents.surface?.text).toContain('float a;');
  expect(pack.diagnostics).toEqual([]);
});

test('watching polls every 500 ms until it is stopped', async () => {
  const files = packOf();
  const pack = await loadPack(files);
  pack.onChange = vi.fn();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const reload = vi.spyOn(pack, 'reload');
  const stop = pack.watch();
  files[0].data = bytesOf({ ...MANIFEST, version: '2' });
  await vi.advanceTimersByTimeAsync(499);
  expect(reload).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(501);
  stop();
  await vi.advanceTimersByTimeAsync(2000);
  expect(reload).toHaveBeenCalledTimes(2);
  expect(pack.onChange).toHaveBeenCalledOnce();
  expect(pack.manifest.version).toBe('2');
});

test.each(['soft-anime', 'hard-cel', 'ink-hatch'])('our pack %s has both entry points, and no finding', async (id) => {
  const report = await checkPack(() => openPath(new URL(`../../../../packs/${id}`, import.meta.url)));
  expect(report).toMatchObject({ manifest: { id }, surface: {}, traced: {}, findings: [] });
  expect(report.surface && report.traced).toBeTruthy();
});
