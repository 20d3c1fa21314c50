import { type ModelData, readModelInSteps } from '@scope/mmd-formats';
import { inSlice } from './slices.ts';

export async function readInSlices(bytes: Uint8Array, name: string, signal: AbortSignal): Promise<ModelData> {
  const steps = readModelInSteps(bytes, { name });
  for (;;) {
    const step = await inSlice(() => steps.next());
    signal.throwIfAborted();
    if (step.done) return step.value;
  }
}
