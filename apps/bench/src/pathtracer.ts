/**
 * The path tracer beside three-gpu-pathtracer, on the sample character dancing in the sample room, and what its
 * denoiser is worth.
 *
 * Usage: bench:pathtracer [speed|denoiser]
 */
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sampleCharacter, sampleDance, sampleStage } from '@scope/sample';
import { openPage } from '@scope/testkit/node';
import type { Errors, Speeds } from './pathtracer.page.ts';

const PAGE = '/src/pathtracer.page.ts';
const [only] = process.argv.slice(2);

const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const [character, stage] = [sampleCharacter(), sampleStage()];
for (const { path, bytes } of [...character, ...stage, { path: 'dance.vmd', bytes: sampleDance() }]) {
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), bytes);
}
const { call, close } = await openPage(join(import.meta.dirname, '..'), folder);
try {
  const gpu = await call<string>(PAGE, 'setModels', character[0].path, stage[0].path);
  console.log(`${cpus()[0].model}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}; ${gpu}`);

  if (only !== 'denoiser') {
    const { description, rows } = await call<Speeds>(PAGE, 'measureSpeed');
    console.log(
      `\n${description}\n\n| tracer | samples/s | build, ms | refit, ms | first sample, s | mean level |\n| --- | --- | --- | --- | --- | --- |`,
    );
    for (const { name, rate, build, refit, first, level } of rows) {
      console.log(
        `| ${name} | ${rate.toFixed(2)} | ${build.toFixed(0)} | ${refit.toFixed(0)} | ${(first / 1000).toFixed(1)} | ${level.toFixed(0)} |`,
      );
    }
  }
  if (only !== 'speed') {
    const { description, rows } = await call<Errors>(PAGE, 'measureErrors');
    console.log(`\n${description}\n\n| window | 16 raw | 64 raw | 16 denoised |\n| --- | --- | --- | --- |`);
    for (const { name, errors } of rows)
      console.log(`| ${name} | ${errors.map((error) => error.toFixed(2)).join(' | ')} |`);
  }
} finally {
  await close();
  await rm(folder, { recursive: true });
}
