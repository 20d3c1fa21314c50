import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import sirv from 'sirv';

const DEMO = fileURLToPath(new URL('..', import.meta.url));
const BASE = 'some/folder';

export interface Site {
  url: string;
  /** For files to drop. It goes with the site. */
  scratch: string;
  close(): Promise<void>;
}

/** Builds the studio for production, and serves it as a plain static host would, below the root. */
export async function serveBuild(): Promise<Site> {
  const scratch = await mkdtemp(join(tmpdir(), 'mmd-studio-'));
  const root = join(scratch, 'host');
  const vite = join(DEMO, 'node_modules/vite/bin/vite.js');
  await promisify(execFile)(process.execPath, [vite, 'build', '--outDir', join(root, BASE)], {
    cwd: DEMO,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const server = createServer(sirv(root)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${BASE}/`,
    scratch,
    async close() {
      server.close();
      await rm(scratch, { recursive: true });
    },
  };
}
