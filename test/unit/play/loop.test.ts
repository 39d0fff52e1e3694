import { expect, test } from 'vitest';
import { createAccumulator } from '../../../src/play/loop.ts';

test.each([24, 30, 60, 90, 120, 144])('a minute at %d Hz is 3,600 steps', (hertz) => {
  const accumulator = createAccumulator();
  let steps = 0;
  for (let frame = 0; frame < 60 * hertz; frame++) steps += accumulator.add(1 / hertz);
  expect(steps).toBe(3600);
});

test('a jittery 60 Hz display gets exactly one step a frame', () => {
  const accumulator = createAccumulator();
  const steps = [-2, 3, -2, 1, 2, -2].map((ms) => accumulator.add(1 / 60 + ms / 1000));
  expect(steps).toEqual([1, 1, 1, 1, 1, 1]);
});

test('the picture moves evenly between steps', () => {
  const accumulator = createAccumulator();
  const start = accumulator.fraction();
  let steps = 0;
  for (let frame = 1; frame <= 20; frame++) {
    steps += accumulator.add(1 / 144);
    expect(steps + accumulator.fraction() - start).toBeCloseTo((60 * frame) / 144);
    expect(accumulator.fraction()).toBeLessThan(1);
  }
});
