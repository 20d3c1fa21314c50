export * from './linear-picture.ts';
export * from './picture.ts';
export * from './render.ts';
export { createRenderer, isWebGPU, sharedRenderer } from './webgl-renderer.ts';
