import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { createFlight, PILOTS } from '../../../src/engine.ts';
import { kindOf, landmarksOf } from '../../../src/modes/course/course.ts';
import { VERSION_3 } from '../../../src/replay/v3/format.ts';
import { taskOf } from '../../../src/scoring/stars.ts';
import { isInRock } from '../../../src/sim/contact.ts';
import { loadedParams } from '../../../src/sim/goals.ts';
import { MAX_SEED } from '../../../src/sim/random.ts';
import { distanceToRock } from '../../../src/sim/rock.ts';
import { clumsy } from '../pilot/clumsy.ts';
import { COURSE, days, timeOn } from './courses.ts';

const forAnySeed = (check) =>
  fc.assert(fc.property(fc.integer({ min: 0, max: MAX_SEED }), check), { seed: 3, numRuns: 300 });

describe('a course', () => {
  it('has a kind for each weekday', () => {
    const describeDay = (seed) => {
      const setup = COURSE.setup(seed);
      return [kindOf(seed), taskOf(setup), Boolean(setup.failures)];
    };
    const week = [
      ['easySprint', 'pass', false],
      ['cargoRun', 'cargo', false],
      ['troubledLanding', 'land', true],
      ['rescue', 'rescue', false],
      ['caveRun', 'pass', false],
      ['hardSprint', 'pass', false],
      ['marathon', 'pass', true],
    ];
    expect(days(14).map(describeDay)).toEqual([...week, ...week]);
  });

  it('never has the name of the same weekday a week before', () => {
    const names = days(1100).map((seed) => landmarksOf(seed).join());
    expect(names.filter((name, day) => name === names[day - 7])).toEqual([]);
  });

  it('can be recorded, and is the same after a trip through JSON', () =>
    forAnySeed((seed) => {
      const setup = COURSE.setup(seed);
      expect(v.parse(VERSION_3.setupSchema, JSON.parse(JSON.stringify(setup)))).toStrictEqual(
        setup,
      );
    }));

  it('has its start, its pads and the whole of each hoop in the open', () =>
    forAnySeed((seed) => {
      const flight = createFlight(COURSE.setup(seed));
      const { rocks, pads, heightAt } = flight.terrain;
      expect(isInRock(flight, flight.motion)).toBe(false);
      for (const { x, height } of pads)
        expect(distanceToRock(rocks, { x, y: height }, 99)).toBeGreaterThan(20);
      for (const { kind, x, altitude, size } of flight.setup.goals ?? []) {
        if (kind !== 'gate') continue;
        expect(altitude).toBeGreaterThanOrEqual(size / 2 - 1);
        expect(distanceToRock(rocks, { x, y: heightAt(x) + altitude }, 99)).toBeGreaterThan(
          size / 2,
        );
      }
    }));

  it('keeps a loaded thrust of 1.25 times its weight, whatever fails', () =>
    forAnySeed((seed) => {
      const setup = COURSE.setup(seed);
      const { enginePower, gravity } = loadedParams(setup, {
        done: setup.goals?.map(({ kind }) => kind !== 'unload'),
        failures: Object.fromEntries(
          (setup.failures ?? []).map((each) => [each.parameter, each.value]),
        ),
      });
      expect(enginePower / gravity).toBeGreaterThanOrEqual(1.25);
    }));
});

// The benchmarks fly three years, and 2,000 other seeds.
it.each(days(28))('the autopilot finishes %d in 25 to 120 s, and the ace sooner', (seed) => {
  const steady = timeOn(seed, PILOTS.auto);
  expect(steady).toBeGreaterThanOrEqual(25);
  expect(steady).toBeLessThanOrEqual(120);
  expect(timeOn(seed, PILOTS.ace) ?? Infinity).toBeLessThan(steady);
});

it('clumsy hands finish nine Mondays in ten', () => {
  const mondays = days(210).filter((_, day) => day % 7 === 0);
  expect(mondays.filter((seed) => timeOn(seed, clumsy(PILOTS.auto))).length).toBeGreaterThanOrEqual(
    27,
  );
});
