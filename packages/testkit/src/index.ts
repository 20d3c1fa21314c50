export * from './images.ts';
export * from './models.ts';
export * from './records.ts';
export * from './shapes.ts';
