import { expect, onTestFinished, test, vi } from 'vitest';
import { Pacer } from '../src/pacer.ts';

// A path costs 0.001 ms, and a frame aims at 40 ms.
test.each([
  ['a quick frame is filled up to its time', 10, 30_000],
  ['a frame that is slow by itself still spends half its time on paths', 500, 502_000],
  ['a stalled frame gets half a second of paths, and no more', 3000, 500_000],
])('%s', (_, overhead, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const pacer = new Pacer(40);
  for (let frame = 0; frame < 60; frame++) {
    pacer.started();
    vi.advanceTimersByTime(Math.round(overhead + pacer.paths * 0.001));
    pacer.finished();
  }
  expect(pacer.paths / expected).toBeCloseTo(1, 1);
});
