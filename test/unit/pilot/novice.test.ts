import { describe, expect, it } from 'vitest';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { novice } from '../../../src/pilot/novice.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { fly } from '../../../src/sim/fly.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { STEP } from '../../../src/sim/params.ts';
import { flyLogged, landingRate, TIME_LIMIT } from '../experiments/surveys.ts';

/** The length in seconds of each finished run of equal values. */
function spells(values) {
  const changes = values.flatMap((value, step) => (value === values[step - 1] ? [] : [step]));
  return changes.slice(1).map((step, index) => (step - changes[index]) * STEP);
}

describe('the model novice', () => {
  it('lands 60 to 90 % of Classic flights', () => {
    const rate = landingRate(CLASSIC.setup, novice, 120);
    expect(rate).toBeGreaterThan(0.6);
    expect(rate).toBeLessThan(0.9);
  });

  it('has on/off keys, and presses none for under 70 ms', () => {
    const { commands } = flyLogged(CLASSIC.setup(1), novice);
    const thrust = commands.map(({ throttle }) => throttle);
    expect(new Set(thrust)).toEqual(new Set([0, 1]));
    for (const key of [thrust, commands.map(({ turn }) => Math.sign(turn))]) {
      expect(spells(key).length).toBeGreaterThan(5);
      expect(Math.min(...spells(key))).toBeGreaterThanOrEqual(0.07);
    }
  });

  it('reacts 250 ms late', () => {
    const flight = createFlight(CLASSIC.setup(1));
    const control = novice(briefingOf(flight));
    const fallBegins = 100;
    const thrust = Array.from({ length: 200 }, (_, tick) =>
      control({ ...flight.telemetry, tick, vy: tick < fallBegins ? 0 : -20 }),
    ).findIndex(({ throttle }) => throttle > 0);
    expect((thrust - fallBegins) * STEP).toBeCloseTo(0.25);
  });

  it('takes its noise from the seed', () => {
    const hash = (seed) => hashFlight(fly({ ...CLASSIC.setup(1), seed }, novice, TIME_LIMIT));
    expect(hash(1)).toBe(hash(1));
    expect(hash(1)).not.toBe(hash(2));
  });
});
