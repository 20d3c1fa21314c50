import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
  'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
];

/** WebGL 2 and WebGPU on SwiftShader: the same pixels on every machine, with or without a GPU. */
const SOFTWARE_RENDERING = [
  '--enable-unsafe-webgpu',
  '--enable-unsafe-swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

function findChromium(): string | undefined {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }) ?? '');
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function installChromium(): void {
  console.error('No Chromium found. Installing one.');
  const run = (command: string, ...args: string[]): unknown => spawnSync(command, args, { stdio: ['ignore', 2, 2] });
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    run('apt-get', 'update');
    run('apt-get', 'install', '-y', '--no-install-recommends', 'chromium');
    if (findChromium()) return;
  }
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium', '--no-shell');
}

/** How to launch the contributor's own Chromium or Chrome. Installs one only when there is none. */
export function chromiumLaunchOptions(): LaunchOptions {
  if (!process.env.CHROMIUM_PATH && !findChromium()) installChromium();
  const executablePath = process.env.CHROMIUM_PATH || findChromium();
  if (!executablePath) {
    throw new Error(
      'The tests draw in a real browser, and none could be found or installed. Install Chrome or Chromium ' +
        '(on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to its executable.',
    );
  }
  return { executablePath, args: [...SOFTWARE_RENDERING, '--disable-quic'] };
}
