// Decodes every image in a folder, its archives included, and compares each with ImageMagick's reading.
import { execFileSync } from 'node:child_process';
import { decodeImage, type ImageFormat, inspectImage, type Source } from '@scope/mmd-core';
import { openPath } from '@scope/mmd-core/node';

const IMAGE = /\.(png|jpe?g|gif|webp|bmp|sp[ah]|tga|dds)$/i;
/** Decoders may round JPEG's transform and DXT's mixed colours differently. */
const TOLERANCE: Partial<Record<ImageFormat, number>> = { jpeg: 2, dds: 2 };

const [folder, magick = 'magick'] = process.argv.slice(2);
if (!folder) throw new Error('Usage: pnpm script apps/checks/src/images.ts FOLDER [IMAGEMAGICK_COMMAND]');

const totals: Record<string, { files: number; megapixels: number; ms: number; worst: number }> = {};

async function check(bytes: Uint8Array, name: string): Promise<void> {
  const { format, mayHaveAlpha } = inspectImage(bytes, { name });
  const start = performance.now();
  const { data } = await decodeImage(bytes, { name });
  const ms = performance.now() - start;
  // Without this, ImageMagick drops the alpha of a 32-bit BMP that has the oldest header.
  const settings = ['-quiet', '-define', 'bmp3:alpha=true'];
  const firstFrame = ['-delete', '1--1', ...(format === 'tga' ? ['-auto-orient'] : [])];
  const expected = execFileSync(magick, [...settings, `${format}:-`, ...firstFrame, '-depth', '8', 'rgba:-'], {
    input: bytes,
    maxBuffer: 2 ** 30,
  });
  const emptyAlpha = format === 'bmp' && expected.every((value, i) => i % 4 < 3 || value === 0);
  let worst = expected.length === data.length ? 0 : 255;
  for (let i = 0; i < data.length; i++) {
    const isAlpha = i % 4 === 3;
    // A GIF's clear texels have no colour of their own.
    if (format === 'gif' && !isAlpha && data[i | 3] === 0) continue;
    worst = Math.max(worst, Math.abs(data[i] - (isAlpha && emptyAlpha ? 255 : expected[i])));
    if (isAlpha && !mayHaveAlpha && data[i] < 255) throw new Error('has alpha that its header rules out');
  }
  totals[format] ??= { files: 0, megapixels: 0, ms: 0, worst: 0 };
  const total = totals[format];
  total.files++;
  total.megapixels += data.length / 4e6;
  total.ms += ms;
  total.worst = Math.max(total.worst, worst);
  if (worst > (TOLERANCE[format] ?? 0)) throw new Error(`differs by ${worst} levels`);
}

async function checkAll(source: Source): Promise<void> {
  for (const path of source.files ?? []) {
    try {
      if (/\.zip$/i.test(path)) await checkAll(await openPath(`${folder}/${path}`));
      else if (IMAGE.test(path)) await check(await source.findFile(path).read(), path);
    } catch (error) {
      console.log(`${JSON.stringify(path)}: ${error}`);
      process.exitCode = 1;
    }
  }
}

await checkAll(await openPath(folder));
console.table(totals);
