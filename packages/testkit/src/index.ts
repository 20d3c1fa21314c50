export * from './binary.ts';
export * from './images.ts';
export * from './legacy-images.ts';
export * from './models.ts';
export * from './records.ts';
export * from './shapes.ts';
export * from './zip.ts';
