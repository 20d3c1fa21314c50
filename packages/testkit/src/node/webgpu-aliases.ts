import type { Alias } from 'vite';

/** Runs code that was written for the WebGL entry and renderer on their WebGPU twins. */
export const WEBGPU_ALIASES: Alias[] = [
  { find: /^@scope\/mmd-three$/, replacement: '@scope/mmd-three/webgpu' },
  { find: './webgl-renderer.ts', replacement: './webgpu-renderer.ts' },
];
