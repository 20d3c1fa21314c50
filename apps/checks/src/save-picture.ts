import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export async function savePicture(path: string, dataUrl: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, Buffer.from(dataUrl.split(',')[1], 'base64'));
}
