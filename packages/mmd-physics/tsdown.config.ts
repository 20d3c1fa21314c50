import type { UserConfig } from 'tsdown';
import { library } from '../../tsdown.base.ts';

const WASM = 'node_modules/ammojs-typed/ammo/ammo.wasm.wasm';

const config: UserConfig = {
  ...library,
  copy: [{ from: WASM, to: 'dist', rename: 'bullet.wasm' }, 'BULLET-LICENSE.txt'],
  // With no `process`, Bullet's glue drops its branch for Node, whose `require` no ES module has. We hand it the file.
  define: { process: 'undefined' },
  deps: { ...library.deps, neverBundle: ['fs', 'path'] },
  plugins: [
    library.plugins,
    library.plugins,
    {
      name: 'wasm-beside-entry',
      renderChunk: (code) => ({ code: code.replace(`../../${WASM}`, './bullet.wasm'), map: null }),
    },
  ],
};

export default config;
