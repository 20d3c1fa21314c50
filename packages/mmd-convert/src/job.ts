import type { Document } from '@gltf-transform/core';
import type { Source } from '@scope/mmd-core';
import type { Mapping } from '@scope/mmd-core/pbr';
import type { ConvertOptions } from './options.ts';

/** One conversion: where it reads, what was asked, and what it has made so far. */
export interface Job {
  source: Source;
  options: ConvertOptions;
  mapping: Mapping;
  document: Document;
  /** Reports progress, lets the page draw, and throws if the conversion was aborted. */
  step(description: string): Promise<void>;
}

/** Fills the job's document from a file's bytes, or gives the job another. */
export type Converter = (bytes: Uint8Array, job: Job) => Promise<void>;

/** Says that the source has these things and the GLB will not. Of `[count, what]`, a count of 0 is left out. */
export function reportNotCarried({ mapping }: Job, losses: [count: number, what: string][]): void {
  for (const [count, what] of losses) {
    if (count > 0) mapping.report({ code: 'not-carried', message: what.replace('#', String(count)) });
  }
}
