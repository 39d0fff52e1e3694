import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findMission, fly, hashFlight, MISSIONS, PILOTS } from '../../../src/engine.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { SCHOOL } from '../../../src/modes/school.ts';
import { ace } from '../../../src/pilot/ace.ts';
import { recordFlight } from '../../../src/replay/recorder.ts';
import { changed, landingRate, ODD_LANDERS, TIME_LIMIT } from '../experiments/surveys.ts';
import { madeUp, MIDDLE } from '../sim/flights.ts';
import { medianShare, race, twoYearsOfDailies } from './races.ts';

const campaign = () =>
  MISSIONS.filter(({ kind }) => kind === 'campaign').map(({ setup }) => setup(1));

describe('the ace', () => {
  // Sites and problems come round together every 42 days. The benchmarks fly all of two years.
  it.each([
    ['campaign mission', campaign],
    ['daily for twelve weeks', () => twoYearsOfDailies().slice(0, 84)],
  ])("wins every %s, in a median of 0.72 to 0.80 of the autopilot's time", (_, setups) => {
    const races = setups().map(race);
    expect(races.filter(({ share }) => !(share < 1))).toEqual([]);
    expect(medianShare(races)).toBeGreaterThanOrEqual(0.72);
    expect(medianShare(races)).toBeLessThanOrEqual(0.8);
  });

  it.each(SCHOOL)('wins $id', ({ setup }) => {
    expect(race(setup(1)).share).toBeLessThan(1);
  });

  it('lands Classic', () => {
    expect(landingRate(CLASSIC.setup, ace, 100)).toBe(1);
  });

  it.each(ODD_LANDERS)('lands with %o', (params) => {
    expect(landingRate((seed) => changed(CLASSIC.setup(seed), { params }), ace, 3)).toBe(1);
  });

  it('climbs over a ridge that is higher than its start', () => {
    const terrain = { shapes: [{ kind: 'hill', x: MIDDLE - 60, width: 50, height: 50 }] };
    const setup = madeUp({ terrain, start: { x: MIDDLE - 120, altitude: 10, vx: 3 } });
    const { telemetry } = fly(setup, ace, TIME_LIMIT);
    expect(telemetry.status).toBe('landed');
    expect(Math.abs(telemetry.x - MIDDLE)).toBeLessThan(1.5);
  });

  it.each([-1, 1])('takes the near end of a wide pad, from side %i', (side) => {
    const terrain = { pads: [{ x: MIDDLE, width: 60, slope: 0, multiplier: 1 }] };
    const start = { x: MIDDLE + side * 70, altitude: 40 };
    const { telemetry } = fly(
      madeUp({ terrain, start, params: { padsRequired: 1 } }),
      ace,
      TIME_LIMIT,
    );
    expect(telemetry.status).toBe('landed');
    expect(side * (telemetry.x - MIDDLE)).toBeGreaterThan(20);
  });

  it('leaves a round world to the guidance computer', () => {
    const hashOf = (pilot) =>
      hashFlight(fly(findMission('eagle-low-gate').setup(1), pilot, TIME_LIMIT));
    expect(hashOf(PILOTS.ace)).toBe(hashOf(PILOTS.auto));
  });

  // Its times are what players race, so they must not move by accident.
  it.each(JSON.parse(readFileSync('test/fixtures/ace.json', 'utf8')))(
    'flies $mission with seed $seed as it did',
    ({ mission, seed, hash }) => {
      const { flight } = recordFlight(findMission(mission).setup(seed), PILOTS.ace, TIME_LIMIT);
      expect(hashFlight(flight)).toBe(hash);
    },
  );
});
