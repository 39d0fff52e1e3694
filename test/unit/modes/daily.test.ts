import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dailySeed, dayOfSeed } from '../../../src/modes/calendar.ts';
import { DAILY, dailyProblem } from '../../../src/modes/daily.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { fly } from '../../../src/sim/fly.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { MAX_SEED } from '../../../src/sim/random.ts';
import { TIME_LIMIT } from '../experiments/surveys.ts';
import fc from 'fast-check';

const DAY = 86_400_000;
const TWO_YEARS = Array.from({ length: 732 }, (_, day) => dailySeed(Date.UTC(2026, 11, 25 + day)));

const outcome = (seed, pilot) => fly(DAILY.setup(seed), pilot, TIME_LIMIT).telemetry.status;

describe('the daily seed', () => {
  it('is the UTC date, and gives its day back', () => {
    const property = fc.property(fc.integer({ min: 0, max: Date.UTC(9999, 11, 31) }), (time) => {
      const date = new Date(time).toISOString().slice(0, 10);
      expect(dailySeed(time)).toBe(Number(date.replaceAll('-', '')));
      expect(dayOfSeed(dailySeed(time))).toBe(Math.floor(time / DAY));
    });
    fc.assert(property, { seed: 11, numRuns: 1000 });
  });

  it('changes at midnight', () => {
    expect(dailySeed(Date.UTC(2028, 2, 1) - 1)).toBe(20280229);
    expect(dailySeed(Date.UTC(2028, 2, 1))).toBe(20280301);
  });

  it.each([1, 20270229, 21000229, 20261301, 20260100, 20260001, 20261225.5, MAX_SEED])(
    'has no day for %d',
    (seed) => {
      expect(dayOfSeed(seed)).toBeNull();
    },
  );
});

describe('the daily challenge', () => {
  // Sites and problems come round together every 42 days. The benchmarks fly all of two years.
  it('is landed by the autopilot with every problem at every site, just as when it was released', () => {
    const released = JSON.parse(readFileSync('test/fixtures/v1/dailies.json', 'utf8'));
    for (const seed of TWO_YEARS.slice(0, 42)) {
      const flight = fly(DAILY.setup(seed), PILOTS.auto, TIME_LIMIT);
      expect([flight.telemetry.status, hashFlight(flight)]).toEqual(['landed', released[seed]]);
    }
  });

  it('can be landed for any seed, and does not land itself', () => {
    const property = fc.property(fc.integer({ min: 0, max: MAX_SEED }), (seed) => {
      expect(outcome(seed, PILOTS.auto)).toBe('landed');
      expect(outcome(seed, PILOTS.idle)).toBe('crashed');
    });
    fc.assert(property, { seed: 11, numRuns: 25 });
  });

  it("never repeats the day before's site or problem", () => {
    TWO_YEARS.slice(1).forEach((seed, index) => {
      expect(DAILY.siteOf(seed)).not.toBe(DAILY.siteOf(TWO_YEARS[index]));
      expect(dailyProblem(seed)).not.toBe(dailyProblem(TWO_YEARS[index]));
    });
  });
});
