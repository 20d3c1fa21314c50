import { writePmx } from '@scope/mmd-formats';
import { onTestFinished, vi } from 'vitest';

/** Answers `fetch` from a table of paths, for this test alone. A function in the table makes its own response. */
export function serve(files) {
  const requests = [];
  vi.stubGlobal('fetch', async (url, init = {}) => {
    const path = decodeURIComponent(new URL(url, location.href).pathname);
    requests.push({ path, init });
    const file = files[path];
    if (typeof file === 'function') return file(init);
    if (!file) return new Response('', { status: 404 });
    return new Response(file, { headers: { 'content-length': file.length } });
  });
  onTestFinished(() => vi.unstubAllGlobals());
  return { requests, count: (path) => requests.filter((request) => request.path === path).length };
}

/** A model and its images as such a table, under a folder. */
export function folder(name, model) {
  const files = [{ path: 'model.pmx', bytes: writePmx(model) }, ...model.images];
  return Object.fromEntries(files.map(({ path, bytes }) => [`/${name}/${path}`, bytes]));
}

/** A response that waits until it is let go, or its request is aborted. */
export function held(bytes) {
  const [asked, gate] = [Promise.withResolvers(), Promise.withResolvers()];
  const respond = ({ signal }) => {
    signal.addEventListener('abort', () => gate.reject(signal.reason));
    asked.resolve(signal);
    return gate.promise.then(() => new Response(bytes));
  };
  return Object.assign(respond, { asked: asked.promise, letGo: gate.resolve });
}
