/** Which of MMD's ten toon ramps a file name stands for: 0 for `toon01.bmp` to 9 for `toon10.bmp`, or −1. */
export function sharedToonIndex(path: string): number {
  return Number(path.trim().match(/^toon(0[1-9]|10)\.bmp$/i)?.[1] ?? 0) - 1;
}
