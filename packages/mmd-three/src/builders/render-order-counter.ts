import { DEFAULT_FIRST_RENDER_ORDER, DEFAULT_RENDER_ORDER_STEP } from '@scope/mmd-core';
import type { MaterialBuilder } from './material-builder.ts';

/** Builders that were given no start all count here, so that their models never collide. */
export const sharedCounter: { next: number } = { next: DEFAULT_FIRST_RENDER_ORDER };

export function advance(counter: { next: number }, step: number): number {
  const start = counter.next;
  counter.next += step;
  return start;
}

/** Takes the next model's place in the draw order. */
export function reserveRenderOrder(builder: MaterialBuilder): number {
  return builder.reserveRenderOrder?.() ?? advance(sharedCounter, DEFAULT_RENDER_ORDER_STEP);
}
