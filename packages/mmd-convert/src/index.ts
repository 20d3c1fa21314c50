export { type MaterialOverride, readOverrides } from '@scope/mmd-core/pbr';
export { type Diagnostic, MMDError } from '@scope/mmd-formats';
export { type Conversion, convertToGlb } from './convert.ts';
export type { ConvertOptions, ExportTint } from './options.ts';
export type { GlbSummary, MaterialSummary } from './summary.ts';
