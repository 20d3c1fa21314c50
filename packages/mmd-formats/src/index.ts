export { type Diagnostic, MMDError } from './errors.ts';
export * from './model-data.ts';
