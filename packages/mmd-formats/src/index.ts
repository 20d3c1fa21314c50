export { type Diagnostic, MMDError } from './errors.ts';
export { modelFormat, type ReadModelOptions, readModel } from './model/read-model.ts';
export * from './model-data.ts';
export { writePmx } from './pmx/write-pmx.ts';
