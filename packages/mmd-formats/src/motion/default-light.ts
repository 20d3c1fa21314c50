import type { Vec3 } from '../model-data.ts';

/** MMD's light before any motion moves it: its grey level, and the way it travels in MMD's space. */
export const DEFAULT_LIGHT: { readonly level: number; readonly direction: Readonly<Vec3> } = {
  level: 0.602,
  direction: [-0.5, -1, 0.5],
};
