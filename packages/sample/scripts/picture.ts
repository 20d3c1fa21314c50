/** Draws a picture of the sample character for the manual: the README's, or the one whose page script is named. */
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openPage } from '@scope/testkit/node';
import sharp from 'sharp';

const here = fileURLToPath(new URL('.', import.meta.url));
const [name = 'sample'] = process.argv.slice(2);
const output = fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url));

const page = await openPage(here, here);
try {
  const base64 = await page.call<string>(`/${name}.page.ts`, 'drawPicture');
  await mkdir(dirname(output), { recursive: true });
  const { size } = await sharp(Buffer.from(base64, 'base64'))
    .resize(1280)
    .png({ palette: true, dither: 0.6 })
    .toFile(output);
  console.log(`${output}: ${Math.round(size / 1000)} kB`);
} finally {
  await page.close();
}
