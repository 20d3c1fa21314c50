import type { UserConfig } from 'tsdown';
import { library } from '../../tsdown.base.ts';

/** Two builds, so that nothing of Node's reaches a browser: `#platform-decoder` resolves differently in each. */
const builds: UserConfig[] = [
  library,
  { ...library, entry: ['src/index.ts', 'src/node.ts'], platform: 'node', outDir: 'dist/node' },
];

export default builds;
