import { MMDError } from '@scope/mmd-formats';

const MAX_FILE_BYTES = 2 ** 30;
const MAX_UNPACKED_BYTES = 2 ** 32;
const MAX_ENTRIES = 50_000;

export function checkFileSize(name: string, size: number): void {
  if (size > MAX_FILE_BYTES) throw new MMDError('file-too-large', `${name} is over 1 GiB. Use a smaller file.`);
}

export function checkUnpackedSize(name: string, size: number): void {
  if (size <= MAX_UNPACKED_BYTES) return;
  throw new MMDError('archive-too-large', `${name} unpacks to over 4 GiB. Pack only the model and its textures.`);
}

export function checkEntryCount(name: string, count: number): void {
  if (count <= MAX_ENTRIES) return;
  throw new MMDError('too-many-files', `${name} holds over ${MAX_ENTRIES} entries. Give only the model's own folder.`);
}
