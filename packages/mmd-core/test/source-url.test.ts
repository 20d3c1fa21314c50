import { openSource } from '@scope/mmd-core';
import { zip } from '@scope/testkit';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeOf, entry, textOf } from './source-helpers.ts';

const fetch = vi.fn<(url: string, init: RequestInit) => Promise<Response>>();
const requested = () => fetch.mock.calls.map(([url]) => url);
const answerOnce = (...response: ConstructorParameters<typeof Response>) =>
  fetch.mockResolvedValueOnce(new Response(...response));

beforeEach(() => {
  fetch.mockReset().mockImplementation(async (url) => new Response(url));
  vi.stubGlobal('fetch', fetch);
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  ['models/m.pmx', '.\\tex\\a.png', 'models/tex/a.png'],
  ['m.pmx', 'skin #2.png', 'skin%20%232.png'],
  ['m.pmx', '100%.png', '100%25.png'],
  ['m.pmx', 'a+b&c?.png', 'a+b&c%3F.png'],
  ['m.pmx', ' tex \\a.png. ', 'tex/a.png'],
  ['/a/m.pmx?token=x/y#z/w', '表.png', '/a/%E8%A1%A8.png'],
  ['https://app.test/a/b/m.pmx', '..\\a.png', 'https://app.test/a/b/../a.png'],
  ['https://app.test?model=1', 'a.png', 'https://app.test/a.png'],
  ['a/m.pmx', 'C:\\me\\b.png', 'a/b.png'],
  ['a/m.pmx', '\\\\other.test\\b.png', 'a/b.png'],
])('beside %s, %j is fetched from %s', async (model, path, url) => {
  const source = await openSource(model);
  await source.readTexture(path);
  expect(requested()).toEqual([model, url]);
});

test('no path leaves the origin', async () => {
  const piece = fc.constantFrom(...'/\\.@:?# \t\n\ud800', '..', '%2e%2e', '%2f', 'other.test', 'http:', 'C:', 'file:');
  const page = 'https://app.test/page/';
  for (const model of ['m.pmx', '/m.pmx', '//cdn.test', 'https://cdn.test', 'https://cdn.test/a/m.pmx', '?model']) {
    const source = await openSource(model);
    const property = fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
      let url: string;
      try {
        url = source.findTexture(pieces.join('')).key;
      } catch (error) {
        return (error as Error).name === 'MMDError';
      }
      return new URL(url, page).origin === new URL(model, page).origin;
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  }
  const source = await openSource('m.pmx');
  expect(await codeOf(() => source.readTexture('https://other.test/a.png'))).toBe('path-outside-source');
});

test('the model is fetched once, with progress, and again only for a second read', async () => {
  answerOnce('model', { headers: { 'content-length': '5' } });
  const onProgress = vi.fn();
  const source = await openSource(new URL('https://app.test/m.pmx'), { onProgress });
  expect(textOf(await source.model.read())).toBe('model');
  expect([fetch.mock.calls.length, source.files]).toEqual([1, null]);
  await source.model.read();
  expect([fetch.mock.calls.length, onProgress.mock.calls]).toEqual([2, [[5, 5]]]);
});

test("a compressed response's length is not taken for the total", async () => {
  answerOnce('model', { headers: { 'content-length': '25', 'content-encoding': 'gzip' } });
  const onProgress = vi.fn();
  await openSource('m.pmx', { onProgress });
  expect(onProgress.mock.calls.flat()).toEqual([5, 0, 5, 5]);
});

test('a ZIP is told by its content, and needs no further request', async () => {
  answerOnce(zip(['miku/m.pmx', 'miku/a.png'].map(entry)));
  const source = await openSource('download?id=7');
  expect(textOf(await source.readTexture('A.PNG'))).toBe('miku/a.png');
  expect(requested()).toEqual(['download?id=7']);
});

test('`resolveUrl` sees each request once and gives the key; `request` goes with each', async () => {
  const resolveUrl = vi.fn((url: string) => `https://cdn.test/${url}`);
  const request: RequestInit = { credentials: 'include', headers: { 'x-team': 'red' } };
  const file = (await openSource('a/m.pmx', { resolveUrl, request })).findTexture('b.png');
  await file.read();
  expect(resolveUrl.mock.calls).toEqual([['a/m.pmx'], ['a/b.png']]);
  expect(fetch.mock.calls).toMatchObject([
    ['https://cdn.test/a/m.pmx', request],
    [file.key, request],
  ]);
  expect(file.key).toBe('https://cdn.test/a/b.png');
});

test.each(['blob:https://app.test/1234', 'data:;base64,UE1Y/A=='])('nothing is joined onto %s', async (url) => {
  const alone = await openSource(url);
  expect(await codeOf(() => alone.readTexture('a.png'))).toBe('missing-file');
  const mapped = await openSource(url, { resolveUrl: (path) => (path === 'tex/a.png' ? 'blob:texture' : path) });
  expect(textOf(await mapped.readTexture('tex\\a.png'))).toBe('blob:texture');
});

test("a later change of the page's address does not move the textures", async () => {
  vi.stubGlobal('location', { href: 'https://app.test/first/' });
  const source = await openSource('m.pmx');
  vi.stubGlobal('location', { href: 'https://app.test/second/' });
  expect(source.findTexture('a.png').key).toBe('https://app.test/first/a.png');
});

test('a miss names its URL, after the other normal form was tried', async () => {
  const source = await openSource('m.pmx');
  const decomposed = encodeURI('ガ.png'.normalize('NFD'));
  fetch.mockClear().mockImplementation(async (url) => new Response('', { status: url === decomposed ? 200 : 404 }));
  await source.readTexture('ガ.png');
  await expect(source.readTexture('tex/A.PNG')).rejects.toThrow(/"tex\/A\.PNG" is missing.*letter case/);
  expect(requested()).toEqual([encodeURI('ガ.png'), decomposed, 'tex/A.PNG']);
});

test('other failures have codes too', async () => {
  answerOnce('', { status: 403 });
  expect(await codeOf(() => openSource('m.pmx'))).toBe('http-error');
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  expect(await codeOf(() => openSource('m.pmx'))).toBe('unreadable-file');
});

test.each([{}, { 'content-length': `${2 ** 31}` }])(
  'an endless response with headers %j is cut off',
  async (headers) => {
    const chunk = new Uint8Array(2 ** 24);
    const cancel = vi.fn();
    answerOnce(new ReadableStream({ pull: (controller) => controller.enqueue(chunk), cancel }), { headers });
    expect(await codeOf(() => openSource('m.pmx'))).toBe('file-too-large');
    expect(cancel).toHaveBeenCalled();
  },
);

test('an abort in mid-stream rejects with its reason and cancels the body', async () => {
  const controller = new AbortController();
  const cancel = vi.fn();
  answerOnce(new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(4)), cancel }));
  const opening = openSource('m.pmx', { signal: controller.signal, onProgress: () => controller.abort('enough') });
  await expect(opening).rejects.toBe('enough');
  expect(cancel).toHaveBeenCalled();
});

test('the signal of the opening does not reach later reads', async () => {
  for (const body of ['model', zip(['m.pmx', 'a.png'].map(entry))]) {
    answerOnce(body);
    const controller = new AbortController();
    const source = await openSource('m', { signal: controller.signal, request: { signal: controller.signal } });
    controller.abort();
    expect(textOf(await source.readTexture('a.png'))).toBe('a.png');
    expect(fetch.mock.lastCall?.[1].signal?.aborted ?? false).toBe(body !== 'model');
  }
});
