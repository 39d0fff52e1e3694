import { describe, expect, it } from 'vitest';
import { findClear, isClear } from '../../../../src/modes/eagle/guidance/aim.ts';
import { BASE_X, BOULDERS_X } from '../../../../src/modes/eagle/moon.ts';
import { briefingOf, createFlight } from '../../../../src/sim/flight.ts';
import { descend, setupOf, STARTS } from './descents.ts';

const lowGate = setupOf('eagle-low-gate');
const briefing = briefingOf(createFlight(lowGate));
const CRATER_WALL_X = BASE_X + 200;

function outcomeOfDropAt(x) {
  const start = { x, altitude: 0.2, vx: 0, vy: 0, angle: 0, throttle: 0 };
  return descend(setupOf('eagle-low-gate', start), () => ({ throttle: 0, turn: 0 })).outcome;
}

describe('the ground', () => {
  it('is clear at every first aim point but the low gate’s', () => {
    const clear = STARTS.map((id) => isClear(briefing, setupOf(id).targetX));
    expect(clear).toEqual([false, true, true, true]);
  });

  it('has boulders, then a place to land, then a crater wall', () => {
    const outcomes = [BOULDERS_X, BASE_X, CRATER_WALL_X].map(outcomeOfDropAt);
    expect(outcomes).toEqual(['boulder', 'landed', 'slope']);
  });

  it('can be landed on wherever it is called clear', () => {
    const places = Array.from({ length: 150 }, (_, n) => BOULDERS_X - 400 + 11 * n);
    const clear = places.filter((x) => isClear(briefing, x));
    expect(clear.length).toBeGreaterThan(50);
    expect(new Set(clear.map(outcomeOfDropAt))).toEqual(new Set(['landed']));
  });

  it('leaves the aim where it is if there is nowhere better', () => {
    const strewn = { ...briefing, hazards: [{ from: BASE_X - 5000, to: BASE_X + 5000 }] };
    expect(findClear(strewn, BASE_X, 1)).toBe(BASE_X);
  });
});

describe('the aim point', () => {
  it('shows as unfit, then slides beyond the boulders for the autopilot to land on', () => {
    const seen = [];
    const { outcome, pastTarget } = descend(lowGate, (_now, cues) => void seen.push(cues));
    expect(seen[150]).toMatchObject({ aimX: BOULDERS_X, aimIsClear: false });
    expect(new Set(seen.map(({ aimX }) => aimX)).size).toBeGreaterThan(120);
    expect(seen[600].aimIsClear).toBe(true);
    expect(outcome).toBe('landed');
    expect(Math.abs(pastTarget - 335)).toBeLessThan(30);
  });

  it('stays among the boulders when the computer may not move it', () => {
    const { outcome, cues } = descend(lowGate, undefined, { avoidHazards: false });
    expect([outcome, cues.aimX, cues.aimIsClear]).toEqual(['boulder', BOULDERS_X, false]);
  });

  it.each([
    [10, -2000],
    [100, 450],
    [190, 80],
  ])('follows the player who at %i s moves it by %i m', (time, by) => {
    const options = {};
    const move = (now) => {
      if (now.time === time) options.aimX = BASE_X + by;
    };
    const { outcome, cues, flight } = descend(setupOf('eagle-high-gate'), move, options);
    expect(outcome).toBe('landed');
    expect(Math.abs(cues.aimX - BASE_X - by)).toBeLessThan(50);
    expect(Math.abs(flight.telemetry.x - cues.aimX)).toBeLessThan(6);
  });

  it('is moved off a slope that the player chose', () => {
    const { outcome, cues } = descend(lowGate, undefined, { aimX: CRATER_WALL_X });
    expect(outcome).toBe('landed');
    expect(cues.aimX).not.toBe(CRATER_WALL_X);
  });

  it('is not chased when out of reach, even if it may not be moved', () => {
    const aimX = BASE_X + 20_000;
    const { outcome, cues } = descend(lowGate, undefined, { aimX, avoidHazards: false });
    expect([outcome, cues.aimX]).toEqual(['landed', aimX]);
    expect(cues.landingX).toBeLessThan(BASE_X + 1000);
  });
});
