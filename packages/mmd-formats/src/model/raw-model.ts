import type { ModelData } from '../model-data.ts';

/** What a format's reader returns. The promises of `ModelData` hold only after the repair pass. */
export type RawModel = Omit<ModelData, 'diagnostics'>;
