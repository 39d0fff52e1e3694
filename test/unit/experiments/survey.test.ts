import { expect, test } from 'vitest';
import { survey } from '../../../src/experiments/survey.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { fly } from '../../../src/sim/fly.ts';

const plan = { setup: CLASSIC.setup, pilot: PILOTS.auto, firstSeed: 1, flights: 10, maxTime: 900 };

test("counts landings and failures, with Wilson's interval", () => {
  const everyOther = (briefing) => (briefing.seed % 2 ? PILOTS.auto : PILOTS.idle)(briefing);
  const result = survey({ ...plan, pilot: everyOther });
  expect(result).toMatchObject({ flights: 10, landed: 5, rate: 0.5, reasons: { sink: 5 } });
  expect(result.failedSeeds).toEqual([2, 4, 6, 8, 10]);
  expect(result.interval.low).toBeCloseTo(0.2366, 4);
  expect(result.interval.high).toBeCloseTo(0.7634, 4);
});

test('reports the fuel that the landings used', () => {
  const used = [1, 2].map(
    (seed) => 100 - fly(CLASSIC.setup(seed), PILOTS.auto, 900).telemetry.fuel,
  );
  expect(survey({ ...plan, flights: 2 }).fuelUsed).toEqual({
    mean: expect.closeTo((used[0] + used[1]) / 2, 9),
    least: Math.min(...used),
    most: Math.max(...used),
  });
});

test('counts a flight that runs out of time as a failure', () => {
  const result = survey({ ...plan, maxTime: 1 });
  expect(result).toMatchObject({ landed: 0, fuelUsed: null, reasons: { 'time-out': 10 } });
  expect(result.interval).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) });
});

test('reports after each flight, and goes on from the last seed to the first', () => {
  const seen = [];
  survey({ ...plan, firstSeed: 0xffff_ffff, flights: 2, maxTime: 0 }, (soFar) =>
    seen.push(soFar.failedSeeds),
  );
  expect(seen).toEqual([[0xffff_ffff], [0xffff_ffff, 0]]);
});

test('says that flights are identical only when every one of several ends alike', () => {
  const same = { ...plan, setup: () => CLASSIC.setup(1), flights: 3 };
  const idleOnce = [PILOTS.auto, PILOTS.idle, PILOTS.auto];
  expect(survey(same).identical).toBe(true);
  expect(survey({ ...same, flights: 1 }).identical).toBe(false);
  expect(survey({ ...same, setup: CLASSIC.setup }).identical).toBe(false);
  expect(survey({ ...same, pilot: (briefing) => idleOnce.pop()(briefing) }).identical).toBe(false);
});
