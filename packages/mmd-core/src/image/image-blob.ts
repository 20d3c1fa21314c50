import type { ImageFormat } from './image.ts';
import { jpegSegments, pngChunks } from './structure.ts';

const EXIF_SEGMENT = 0xe1;

/** An image for `createImageBitmap`, less its EXIF data: browsers always turn a picture by it, and MMD never does. */
export function imageBlob(bytes: Uint8Array, format: ImageFormat): Blob {
  const pieces = format === 'jpeg' ? jpegSegments(bytes) : format === 'png' ? pngChunks(bytes, 'IDAT') : [];
  const parts: Uint8Array[] = [];
  let kept = 0;
  for (const { type, start, end } of pieces) {
    if (type !== EXIF_SEGMENT && type !== 'eXIf') continue;
    parts.push(bytes.subarray(kept, start));
    kept = end;
  }
  return new Blob([...parts, bytes.subarray(kept)] as BlobPart[], { type: `image/${format}` });
}
