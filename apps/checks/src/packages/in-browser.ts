import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cp, readdir, writeFile } from 'node:fs/promises';
import { createServer as createHttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join, posix } from 'node:path';
import type { Browser } from 'playwright';
import sirv from 'sirv';
import { build, createLogger, createServer, type InlineConfig } from 'vite';
import type { App } from './consumer/app.ts';
import { HAIR_COLOR, HEAD_COLOR } from './project.ts';
import { BROWSER_ENTRIES } from './workspace.ts';

declare const app: App;

const BLACK = [0, 0, 0];

const THREE_IMPORTS = {
  three: './node_modules/three/build/three.module.js',
  'three/addons/': './node_modules/three/examples/jsm/',
  'three/webgpu': './node_modules/three/build/three.webgpu.js',
  'three/tsl': './node_modules/three/build/three.tsl.js',
};

async function checkApp(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage();
  const problems: string[] = [];
  const requests: string[] = [];
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  const expectColor = async (x: number, y: number, expected: number[]): Promise<void> => {
    const actual = await page.evaluate(([x, y]) => app.colorAt(x, y), [x, y]);
    const isClose = actual.every((level, channel) => Math.abs(level - expected[channel]) <= 2);
    assert.ok(isClose, `(${x}, ${y}) shows ${actual}, not ${expected}`);
  };

  await page.goto(url, { timeout: 120_000 });
  assert.deepEqual(problems, []);
  for (const model of ['model.pmx', 'model.zip']) {
    await page.evaluate((model) => app.show(model), model);
    await expectColor(0, 10, HEAD_COLOR);
    await expectColor(4.5, 10, HAIR_COLOR);
    await expectColor(0, 14, BLACK);
  }
  assert.ok(!requests.some((url) => url.endsWith('.wasm')), 'WebAssembly was fetched before physics was asked for');

  await page.evaluate(() => app.play('lift.vmd'));
  await expectColor(0, 14, HEAD_COLOR);
  // The hair's root has risen to (1, 14), and its tip hangs 3.5 below that.
  await expectColor(1, 10.5, HAIR_COLOR);
  await expectColor(4.5, 14, BLACK);
  assert.equal(await page.evaluate('typeof Ammo'), 'undefined');
  assert.deepEqual(problems, []);
  await page.close();
}

/** Serves a folder under a base path, as a static host would. */
async function checkStaticSite(browser: Browser, folder: string, page: string): Promise<void> {
  const server = createHttpServer(sirv(join(folder, '..'), { dev: true })).listen(0, 'localhost');
  try {
    await once(server, 'listening');
    await checkApp(browser, `http://localhost:${(server.address() as AddressInfo).port}/${basename(folder)}/${page}`);
  } finally {
    server.close().closeAllConnections();
  }
}

/** Runs Vite with its default settings, and fails on any warning. */
async function withVite(root: string, body: (config: InlineConfig) => Promise<unknown>): Promise<void> {
  const warnings: string[] = [];
  const warn = (message: string): unknown => warnings.push(message);
  await body({ root, logLevel: 'warn', customLogger: { ...createLogger('warn'), warn, warnOnce: warn } });
  assert.deepEqual(warnings, []);
}

export function checkViteServer(browser: Browser, project: string): Promise<void> {
  return withVite(project, async (config) => {
    const server = await createServer({ ...config, server: { port: 0, watch: null } });
    try {
      await checkApp(browser, (await server.listen()).resolvedUrls?.local[0] ?? '');
    } finally {
      await server.close();
    }
  });
}

export function checkViteBuild(browser: Browser, project: string): Promise<void> {
  return withVite(project, async (config) => {
    await build({ ...config, base: './', build: { chunkSizeWarningLimit: Infinity, reportCompressedSize: false } });
    await checkStaticSite(browser, join(project, 'dist'), 'index.html');
  });
}

/** The page also loads every chunk, so that a lazy one cannot hide an import that the map does not name. */
export async function checkImportMap(browser: Browser, project: string): Promise<void> {
  const imports: Record<string, string> = { ...THREE_IMPORTS };
  const scripts = new Set(['compiled/app.js', 'compiled/entries.js']);
  for (const { specifier, owner, script } of BROWSER_ENTRIES) {
    imports[specifier] = `./${posix.join('node_modules', owner.name, script)}`;
    const dist = `node_modules/${owner.name}/dist`;
    for (const file of await readdir(join(project, dist))) if (file.endsWith('.js')) scripts.add(`${dist}/${file}`);
  }
  const html = [
    '<!doctype html><link rel="icon" href="data:,">',
    `<script type="importmap">${JSON.stringify({ imports })}</script>`,
    ...[...scripts].map((path) => `<script type="module" src="${path}"></script>`),
  ];
  await writeFile(join(project, 'import-map.html'), html.join('\n'));
  await cp(join(project, 'public'), project, { recursive: true });
  await checkStaticSite(browser, project, 'import-map.html');
}
