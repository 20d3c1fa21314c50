export * from './picture.ts';
export * from './render.ts';
