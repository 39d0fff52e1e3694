import { afterEach, expect, test, vi } from 'vitest';
import { runFrames } from '../../../src/stage/frames.ts';

afterEach(() => vi.unstubAllGlobals());

test('a stall is not caught up on, and a loop stopped from within a frame stays stopped', () => {
  const asked = [];
  vi.stubGlobal('requestAnimationFrame', (frame) => asked.push(frame));
  vi.stubGlobal('cancelAnimationFrame', () => {});
  const lengths = [];
  const stop = runFrames((elapsed) => lengths.push(elapsed) === 3 && stop());
  for (const now of [1000, 1020, 9000]) asked.pop()(now);
  expect(lengths).toEqual([0, 0.02, 0.1]);
  expect(asked).toEqual([]);
});
