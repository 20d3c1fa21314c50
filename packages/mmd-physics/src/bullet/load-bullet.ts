import { MMDError } from '@scope/mmd-formats';
import type Ammo from 'ammojs-typed/wasm';

/** The running module. */
export type Bullet = typeof Ammo;

type WasmSource = string | URL | BufferSource;

/** What `Date.now` is called in the pinned build. */
const CLOCK_IMPORT = 'd';

let shared: Promise<Bullet> | undefined;

/** The copy that comes with the package is loaded once, however many ask for it. */
export function loadBullet(source?: WasmSource): Promise<Bullet> {
  if (source) return instantiate(source);
  // Bundlers see this form and bring the file along. The build points it at the copy in `dist`.
  shared ??= instantiate(new URL('../../node_modules/ammojs-typed/ammo/ammo.wasm.wasm', import.meta.url)).catch(
    (error) => {
      shared = undefined;
      throw error;
    },
  );
  return shared;
}

async function instantiate(source: WasmSource): Promise<Bullet> {
  const isUrl = typeof source === 'string' || source instanceof URL;
  try {
    const [{ default: factory }, module] = await Promise.all([
      import('ammojs-typed/wasm'),
      Promise.resolve(isUrl ? download(source) : source).then((bytes) => WebAssembly.compile(bytes)),
    ]);
    return await new Promise<Bullet>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
        // Bullet's built-in profiler reads the clock dozens of times a step, and each reading is garbage to collect.
        imports.a[CLOCK_IMPORT] = () => 0;
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        return {};
      };
      // The factory assigns to `this.Ammo`, which would otherwise be a global, or throw.
      (factory.call({}, { instantiateWasm }) as Promise<Bullet>).then(resolve, reject);
    });
  } catch (cause) {
    const reason =
      cause instanceof WebAssembly.CompileError
        ? 'it is not WebAssembly, perhaps an HTML page in its place'
        : String(cause);
    throw new MMDError(
      'physics-unavailable',
      `Bullet could not be loaded from ${isUrl ? source : 'the bytes given'}: ${reason}. Serve @scope/mmd-physics/bullet.wasm, and pass its URL as the \`wasm\` option.`,
      { cause },
    );
  }
}

async function download(url: string | URL): Promise<BufferSource> {
  if (String(url).startsWith('file:')) {
    // Node's fetch reads no files. The name is a variable, to keep bundlers for the browser from following it.
    const fileSystem = 'node:fs/promises';
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ fileSystem);
    return readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}
