import { afterEach, beforeEach, expect, vi } from 'vitest';
import { colorDistance } from './picture.ts';
import { errorsReported } from './webgl-renderer.ts';

expect.extend({
  toBeColor(actual: number[], expected: number[], { within = 1 } = {}) {
    return {
      pass: colorDistance(actual, expected) <= within,
      message: () => `expected ${actual} ${this.isNot ? 'not ' : ''}to be ${expected}, within ${within}`,
    };
  },
});

// three.js reports a broken shader on the console and draws on, so a logged error fails the test.
// A test that expects one calls `vi.mocked(console.error).mockClear()` after checking it.
beforeEach(() => {
  vi.spyOn(console, 'error').mockClear();
});
afterEach(async () => {
  await errorsReported();
  expect(console.error).not.toHaveBeenCalled();
});
