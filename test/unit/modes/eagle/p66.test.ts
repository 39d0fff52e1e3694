import { describe, expect, it } from 'vitest';
import { holdSinkRate, SINK_RATE_CLICK } from '../../../../src/modes/eagle/guidance/p66.ts';
import { BASE_X } from '../../../../src/modes/eagle/moon.ts';
import { createFlight } from '../../../../src/sim/flight.ts';
import { fly } from '../../../../src/sim/fly.ts';
import { descend, inP66, setupOf, tiltingHand } from './descents.ts';

const { params } = setupOf('eagle-low-gate');

function throttleFor(state, wantedSink) {
  const { telemetry } = createFlight(setupOf('eagle-low-gate'));
  return holdSinkRate({ ...telemetry, angle: 0, ...state }, params, wantedSink);
}

describe('holding a sink rate', () => {
  it.each([0, 30, -45])('settles on it at a tilt of %i°, with a calm throttle', (angle) => {
    const sink = 3 * SINK_RATE_CLICK;
    const settings = [];
    const pilot = () => (now) => {
      if (now.time > 15 && now.throttle !== settings.at(-1)) settings.push(now.throttle);
      return inP66(now, params, { angle, sink });
    };
    const { vy } = fly(setupOf('eagle-low-gate'), pilot, 45).telemetry;
    expect(vy).toBeCloseTo(-sink, 1);
    expect(settings.length).toBeLessThan(30);
  });

  it('never shuts the engine off', () => {
    expect(throttleFor({ vy: 20 }, 10)).toBe(params.minThrottle);
    expect(throttleFor({ angle: 170 }, 0)).toBe(params.minThrottle);
  });

  it('uses full thrust only when part throttle cannot stop the fall in time', () => {
    expect(throttleFor({ vy: -15, altitude: 150 }, 0)).toBe(params.maxPartThrottle);
    expect(throttleFor({ vy: -15, altitude: 50 }, 0)).toBe(1);
  });

  it('comes off full thrust once the fall is in hand', () => {
    expect(throttleFor({ vy: -1, altitude: 10, throttle: 1 }, 1)).toBeLessThan(0.4);
  });
});

it('lets a late, coarse hand land beyond the boulders by tilt, in about two minutes', () => {
  const { outcome, pastTarget, flight } = descend(setupOf('eagle-low-gate'), tiltingHand(BASE_X));
  expect(outcome).toBe('landed');
  expect(Math.abs(pastTarget - 335)).toBeLessThan(15);
  expect(Math.abs(flight.telemetry.time - 120)).toBeLessThan(30);
  expect(flight.telemetry.fuel).toBeGreaterThan(3);
});
