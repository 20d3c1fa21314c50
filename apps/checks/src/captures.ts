/**
 * Compares our pictures with screenshots of real MMD. With `--webgpu` they are drawn by `DirectRenderPipeline`, or
 * with `--linear` too, by a plain `renderer.render`.
 *
 * Usage: check:captures FOLDER [FOLDER_FOR_OUR_PICTURES] [--webgpu [--linear]]
 */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openPage } from '@scope/testkit/node';
import type { CaptureCase, Comparison } from './captures.page.ts';
import { savePicture } from './save-picture.ts';

const { values, positionals } = parseArgs({
  options: { webgpu: { type: 'boolean', default: false }, linear: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const [folder, output] = positionals;
if (!folder) throw new Error('Name the folder that holds cases.json.');

const cases: CaptureCase[] = JSON.parse(await readFile(join(folder, 'cases.json'), 'utf8'));
const { call, close } = await openPage(join(import.meta.dirname, '..'), folder, values);
try {
  for (const capture of cases) {
    const { inner, all, edgeRatio, picture } = await call<Comparison>(
      '/src/captures.page.ts',
      'compare',
      capture,
      values.linear,
    );
    const passes = inner >= 0.995 && all >= 0.98 && (edgeRatio === null || (edgeRatio >= 1 && edgeRatio <= 1.15));
    const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
    const figures = `${percent(inner)} (${percent(all)} with borders), edge × ${edgeRatio?.toFixed(3) ?? '-'}`;
    console.log(`${passes ? 'ok  ' : 'FAIL'} ${capture.name.padEnd(40)} ${figures}`);
    if (!passes) process.exitCode = 1;
    if (output) await savePicture(join(output, `${capture.name}.png`), picture);
  }
} finally {
  await close();
}
