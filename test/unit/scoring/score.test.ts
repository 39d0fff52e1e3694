import { describe, expect, it } from 'vitest';
import { scoreFlight } from '../../../src/modes/modes.ts';
import { SOFT_SINK, starsOf } from '../../../src/scoring/stars.ts';
import { coast, madeUp, MIDDLE } from '../sim/flights.ts';

const PAD = { x: MIDDLE, width: 24, slope: 0, multiplier: 3 };

/** A flight that begins a millimetre before touchdown, having burned so much. */
function arrival({ burned = 0, mission = 'classic', terrain = { pads: [PAD] }, ...start } = {}) {
  const setup = madeUp({ terrain, start: { altitude: 0.001, fuel: 100 - burned, ...start } });
  const flight = coast(setup, 10);
  return { ...flight, setup: { ...setup, mission, start: { ...setup.start, fuel: 100 } } };
}

describe('the score', () => {
  it("is 150 times the pad's multiplier at best", () => {
    const best = { base: 50, touchdown: 50, fuel: 50, multiplier: 3, total: 450 };
    expect(scoreFlight(arrival())).toEqual(best);
  });

  it('is nothing for a failure', () => {
    expect(scoreFlight(arrival({ vy: -3 })).total).toBe(0);
  });

  it.each([
    [{ vy: -1.5 }, 37],
    [{ vx: 0.6 }, 47],
    [{ angle: 5 }, 47],
    [{ x: MIDDLE + 6 }, 44],
  ])('takes touchdown points away for %o', (flaw, touchdown) => {
    expect(scoreFlight(arrival(flaw))).toMatchObject({ touchdown, fuel: 50 });
  });

  it.each([
    ['classic', 9, 25],
    ['classic', 30, 0],
    ['apollo11-1', 30, 50],
    ['apollo11-1', 70, 25],
  ])('gives %s, with %i percent burned, %i fuel points', (mission, burned, fuel) => {
    expect(scoreFlight(arrival({ mission, burned })).fuel).toBe(fuel);
  });

  it('measures from the target where there is no pad, unless that is among boulders', () => {
    const x = MIDDLE + 100;
    const hazards = [{ from: MIDDLE - 10, to: MIDDLE + 10 }];
    expect(scoreFlight(arrival({ x, terrain: {} }))).toMatchObject({ touchdown: 38, total: 138 });
    expect(scoreFlight(arrival({ x, terrain: { hazards } })).touchdown).toBe(50);
  });
});

describe('stars', () => {
  it.each([
    [{ burned: 20 }, [true, true, true]],
    [{ burned: 21 }, [true, true, false]],
    [{ vy: 0.1 - SOFT_SINK, x: MIDDLE + 2.9 }, [true, true, true]],
    [{ vy: -0.1 - SOFT_SINK }, [true, false, true]],
    [{ x: MIDDLE - 3.1 }, [true, false, true]],
    [{ vy: -3 }, [false, false, false]],
  ])('for %o are %j', (how, stars) => {
    expect(starsOf({ par: 20 }, arrival(how))).toEqual(stars);
  });
});
