import { describe, expect, it } from 'vitest';
import { createFlight } from '../../../src/sim/flight.ts';
import { LUNAR_MODULE } from '../../../src/sim/vehicle.ts';
import { coast, hold, madeUp, MIDDLE } from './flights.ts';

/** With no gravity, the lander arrives at exactly the speeds that it starts with. */
function arrival({ params = {}, terrain = {}, start = {} }) {
  return madeUp({
    params: { gravity: 0, ...params },
    terrain,
    start: { altitude: 0.5, vy: -1, ...start },
  });
}

function outcome(changes) {
  const { status, reason } = coast(arrival(changes), 60).telemetry;
  return reason ?? status;
}

const pad = (slope, width = 24) => ({ pads: [{ x: MIDDLE, width, slope, multiplier: 1 }] });
/** One post of ground, raised or sunk. */
const spike = (offset, height) => ({
  shapes: [{ kind: 'hill', x: MIDDLE + offset, width: 2, height }],
});

describe('at first contact', () => {
  it.each([
    [{ vy: -2.499 }, 'landed'],
    [{ vy: -2.5 }, 'sink'],
    [{ vx: 1.199 }, 'landed'],
    [{ vx: 1.2 }, 'drift'],
    [{ vx: -1.199 }, 'landed'],
    [{ vx: -1.2 }, 'drift'],
    [{ angle: 9.99 }, 'landed'],
    [{ angle: 10 }, 'tilt'],
    [{ angle: -9.99 }, 'landed'],
    [{ angle: -10 }, 'tilt'],
  ])('%o ends as %s', (start, expected) => {
    expect(outcome({ start })).toBe(expected);
  });

  it('the first limit to fail is the reason', () => {
    expect(outcome({ start: { vy: -9, vx: 9, angle: 20 } })).toBe('sink');
    expect(outcome({ start: { vx: 9, angle: 20 } })).toBe('drift');
    expect(outcome({ start: { angle: 20, altitude: 5 }, terrain: spike(2, 3) })).toBe('tilt');
  });

  it('a peak between the points strikes the hull only if it is taller than the gap there', () => {
    const start = { altitude: 3 };
    expect(outcome({ start, terrain: spike(2, 1.29) })).toBe('landed');
    expect(outcome({ start, terrain: spike(2, 1.31) })).toBe('hull');
    expect(outcome({ start, terrain: spike(-2, 1.31) })).toBe('hull');
  });

  it('a cabin that leans into a cliff strikes the hull', () => {
    const params = { maxLandingTilt: 60, maxTilt: 60 };
    const start = { angle: 50, altitude: 5, vx: 1, vy: 0 };
    expect(outcome({ params, start, terrain: spike(12, 200) })).toBe('hull');
  });
});

describe('once settled', () => {
  it('a peak that stops the rocking strikes the hull', () => {
    const start = { angle: 9, altitude: 3 };
    expect(outcome({ start, terrain: spike(-2, 1.25) })).toBe('landed');
    expect(outcome({ start, terrain: spike(-2, 1.4) })).toBe('hull');
  });

  it.each([1, -1])('the ground must slope less than 5°, on side %i', (side) => {
    expect(outcome({ terrain: pad(4.99 * side) })).toBe('landed');
    expect(outcome({ terrain: pad(5.01 * side) })).toBe('slope');
  });

  it('the centre may hang 0.6 m over a hole', () => {
    expect(outcome({ terrain: spike(0, -0.59) })).toBe('landed');
    expect(outcome({ terrain: spike(0, -0.61) })).toBe('footing');
  });

  it('a foot may hang 0.6 m when the centre rests on a bump', () => {
    expect(outcome({ terrain: spike(0, 0.29) })).toBe('landed');
    expect(outcome({ terrain: spike(0, 0.31) })).toBe('footing');
  });

  it.each([1, -1])('both feet must be on the pad, on side %i', (side) => {
    const from = (offset) => ({
      params: { padsRequired: 1 },
      terrain: pad(0),
      start: { x: MIDDLE + side * (12 - LUNAR_MODULE.span / 2 + offset) },
    });
    expect(outcome(from(-0.01))).toBe('landed');
    expect(outcome(from(0.01))).toBe('off-pad');
  });

  it.each([1, -1])('no foot may be among boulders, on side %i', (side) => {
    const from = (offset) => ({
      terrain: { hazards: [{ from: MIDDLE - 20, to: MIDDLE + 20 }] },
      start: { x: MIDDLE + side * (20 + LUNAR_MODULE.span / 2 + offset) },
    });
    expect(outcome(from(0.01))).toBe('landed');
    expect(outcome(from(-0.01))).toBe('boulder');
  });

  it('a pad across the seam of the world is one pad', () => {
    const terrain = { pads: [{ x: 1, width: 24, slope: 3, multiplier: 1 }] };
    expect(outcome({ params: { padsRequired: 1 }, terrain, start: { x: 799 } })).toBe('landed');
  });
});

it.each([9, -9])('a touchdown at %i° on a pad settles visibly, and lands', (angle) => {
  const setup = arrival({ params: { padsRequired: 1 }, terrain: pad(3), start: { angle } });
  const flight = createFlight(setup);
  while (!flight.touchdown) hold(flight, {}, 1);
  const angles = [flight.telemetry.angle];
  while (flight.telemetry.status === 'flying') angles.push(hold(flight, {}, 1).telemetry.angle);

  expect(flight.telemetry.status).toBe('landed');
  expect(angles[0]).toBe(angle);
  expect(angles.at(-1)).toBeCloseTo(-3, 4);
  expect(angles.length).toBeGreaterThan(15);
  expect(Math.max(...angles.slice(1).map((a, i) => Math.abs(a - angles[i])))).toBeLessThan(0.5);
});

it('a flight that has ended stays as it is', () => {
  const flight = coast(arrival({}), 60);
  const final = flight.telemetry;
  expect(hold(flight, { throttle: 1, turn: 1 }, 60).telemetry).toBe(final);
});
