import { MMDError } from '@scope/mmd-formats';
import { decodeImage } from '../image/decode-image.ts';
import type { Mapping } from './mapping.ts';
import type { PbrImage } from './pbr-material.ts';

/** Reads and decodes an image once for each `key`. One that is missing or broken is reported, and gives `undefined`. */
export function loadImage(
  { key, name, read }: { key: unknown; name: string; read(): Promise<Uint8Array> },
  mapping: Mapping,
): Promise<PbrImage | undefined> {
  return mapping.once(['image', key], async () => {
    try {
      const file = await read();
      return { ...(await decodeImage(file, { name })), name, file };
    } catch (error) {
      if (!(error instanceof MMDError)) throw error;
      mapping.report(error);
      return undefined;
    }
  });
}
