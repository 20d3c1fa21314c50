#!/usr/bin/env node
// What `pnpm dlx GIT_URL` runs. A package manager takes one package from a git URL, and ours need each other,
// so this builds them all, puts their tarballs in `vendor` and installs those into the current project.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';

const NOT_NEEDED = ['apps', 'dist', 'node_modules', 'tarballs', '.git'];

const repository = join(import.meta.dirname, '..');
const workspace = mkdtempSync(join(tmpdir(), 'mmd-build-'));
try {
  // Build in a copy, because these files lie in pnpm's cache.
  const filter = (path) => !NOT_NEEDED.includes(basename(relative(repository, path)));
  cpSync(repository, workspace, { recursive: true, filter });
  execSync('pnpm install --no-frozen-lockfile && pnpm tarballs', { cwd: workspace, stdio: 'inherit' });

  const tarballs = join(workspace, 'tarballs');
  cpSync(tarballs, 'vendor', { recursive: true });
  const paths = readdirSync(tarballs).map((name) => `./vendor/${name}`);
  execSync(`npm install ${paths.join(' ')}`, { stdio: 'inherit' });
} finally {
  rmSync(workspace, { recursive: true, force: true });
}
