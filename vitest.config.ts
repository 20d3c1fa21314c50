import { playwright } from '@vitest/browser-playwright';
import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import { chromiumLaunchOptions } from './packages/testkit/src/node/chromium.ts';
import { WEBGPU_ALIASES } from './packages/testkit/src/node/webgpu-aliases.ts';

const SOURCE = '@scope/source';
const BROWSER_TESTS = '{packages,apps}/*/test/**/*.browser.test.{ts,tsx}';
/** These run twice: as they are written, and on the WebGPU entry and renderer. */
const PIXEL_TESTS = 'packages/mmd-three/test/pixels/**/*.browser.test.ts';
const WEBGPU_TESTS = 'packages/mmd-three/test/webgpu/**/*.browser.test.ts';

/** Each group starts when the one before it has ended. */
function inChromium(groupOrder: number): TestUserConfig {
  return {
    setupFiles: ['packages/testkit/src/browser/setup.ts'],
    sequence: { groupOrder },
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: chromiumLaunchOptions() }),
      instances: [{ browser: 'chromium' }],
    },
  };
}

export default defineConfig({
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  test: {
    // Shaders compile on the CPU, so a test that draws can take many seconds.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['{packages,apps}/*/test/**/*.test.ts'], exclude: [BROWSER_TESTS] },
      },
      { extends: true, test: { name: 'browser', include: [BROWSER_TESTS], exclude: [WEBGPU_TESTS], ...inChromium(1) } },
      {
        extends: true,
        resolve: { alias: WEBGPU_ALIASES },
        test: { name: 'webgpu', include: [PIXEL_TESTS, WEBGPU_TESTS], ...inChromium(2) },
      },
    ],
  },
});
