import license from 'rollup-plugin-license';
import type { UserConfig } from 'tsdown';

/**
 * How every package is built. Its `devDependencies` are bundled, and a dynamic import becomes a chunk,
 * so an import map needs to name only three.js and our own packages.
 */
export const library: UserConfig = {
  entry: ['src/index.ts'],
  tsconfig: '../../tsconfig.json',
  platform: 'browser',
  target: 'es2022',
  dts: { oxc: true },
  sourcemap: true,
  fixedExtension: false,
  report: false,
  checks: { pluginTimings: false },
  deps: { onlyBundle: false },
  plugins: [license({ thirdParty: { output: 'dist/THIRD-PARTY-NOTICES.txt' } })],
};
