import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { autopilot } from '../../../src/pilot/autopilot.ts';
import { novice } from '../../../src/pilot/novice.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { fly } from '../../../src/sim/fly.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { tan } from '../../../src/sim/maths.ts';
import { MAX_SEED } from '../../../src/sim/random.ts';
import { createTerrain } from '../../../src/sim/terrain.ts';
import { LUNAR_MODULE } from '../../../src/sim/vehicle.ts';
import { landingRate, TIME_LIMIT } from '../experiments/surveys.ts';

const anySeed = fc.integer({ min: 0, max: MAX_SEED });
const anyLeg = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 1e9 }));
const onLeg = (leg) => (seed) => CLASSIC.setup(seed, { leg, fuel: 100 });

function forAnyLeg(numRuns, check) {
  const property = fc.property(anySeed, anyLeg, (seed, leg) => check(onLeg(leg)(seed)));
  fc.assert(property, { seed: 11, numRuns });
}

describe('Classic', () => {
  it('keeps its ground between 60 and 120 m', () => {
    forAnyLeg(200, (setup) => {
      const { postHeight } = createTerrain(setup.terrain);
      const heights = Array.from({ length: 800 }, (_, post) => postHeight(post));
      expect(Math.min(...heights)).toBeGreaterThanOrEqual(60);
      expect(Math.max(...heights)).toBeLessThanOrEqual(120);
    });
  });

  it('has a wide pad and a narrow one, each a plane that slopes under 5°', () => {
    forAnyLeg(200, (setup) => {
      const { pads, heightAt } = createTerrain(setup.terrain);
      expect(pads.map((pad) => pad.multiplier)).toEqual([1, 3]);
      expect(pads[0].width).toBeCloseTo(2.5 * LUNAR_MODULE.span);
      expect(pads[1].width).toBeCloseTo(1.5 * LUNAR_MODULE.span);
      for (const { x, width, height, slope } of pads) {
        expect(Math.abs(slope)).toBeGreaterThan(0);
        expect(Math.abs(slope)).toBeLessThan(5);
        for (const way of [-width / 2, -1, width / 4, width / 2]) {
          expect(heightAt(x + way)).toBeCloseTo(height + way * tan(slope), 9);
        }
      }
    });
  });

  it('starts upright, 60 m up and 40 to 100 m from the wide pad, drifting toward it', () => {
    const property = fc.property(anySeed, (seed) => {
      const { telemetry, terrain } = createFlight(CLASSIC.setup(seed));
      const ahead = (terrain.pads[0].x - telemetry.x) * Math.sign(telemetry.vx);
      expect(ahead).toBeGreaterThanOrEqual(40);
      expect(ahead).toBeLessThanOrEqual(100);
      expect(telemetry.altitude).toBeCloseTo(60);
      expect(telemetry).toMatchObject({ angle: 0, vy: 0, fuel: 100 });
    });
    fc.assert(property, { seed: 11, numRuns: 200 });
  });

  it('can be landed on either pad, on any leg', () => {
    forAnyLeg(20, (setup) => {
      for (const { x } of setup.terrain.pads) {
        const pilot = (briefing) => autopilot(briefing, { aimX: x });
        const { telemetry } = fly(setup, pilot, TIME_LIMIT);
        expect(telemetry.status).toBe('landed');
        expect(telemetry.x).toBeCloseTo(x, 0);
      }
    });
  });

  it('gets harder along a run', () => {
    const [first, tenth] = [1, 10].map((leg) => landingRate(onLeg(leg), novice, 60));
    expect(tenth).toBeLessThan(first - 0.1);
  });

  // Everyone who opens the same seed expects the same site. A change here breaks that promise.
  it.each([
    [1, 1, '5b02fb5f79445f7b'],
    [20261225, 1, '0c3dac7972e85dfb'],
    [MAX_SEED, 7, '719ca7305cb2a472'],
  ])('flies seed %i, leg %i as it always has', (seed, leg, hash) => {
    const script = ({ tick }) => ({
      throttle: tick % 100 < 70 ? 1 : 0.2,
      turn: [0.1, -0.1, -0.1, 0.1][Math.floor(tick / 45) % 4],
    });
    const flight = fly(onLeg(leg)(seed), () => script, TIME_LIMIT);
    expect(flight.touchdown).not.toBeNull();
    expect(hashFlight(flight)).toBe(hash);
  });
});
