import { describe, expect, it } from 'vitest';
import { EAGLE } from '../../../src/modes/eagle/eagle.ts';
import { advance } from '../../../src/sim/dynamics.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { apsides } from '../../../src/sim/orbit.ts';
import { coast, flown, hold } from './flights.ts';

const parked = EAGLE.find(({ id }) => id === 'eagle-orbit').setup(1);
const { params } = parked;
const { width } = parked.terrain;
const idle = { throttle: 0, turn: 0 };
/** A bare sphere, which is quick to fly over. */
const smooth = (start) => ({
  ...parked,
  terrain: { ...parked.terrain, shapes: [], hazards: [] },
  start: { ...parked.start, altitude: 111_120, angle: 0, ...start },
});
const DESCENT_ORBIT = { vx: parked.start.vx - 21.8 };

describe('coasting', () => {
  it('keeps the high and low points within 10 m over ten orbits', () => {
    const flight = createFlight(smooth(DESCENT_ORBIT));
    const predicted = apsides(flight.telemetry, params);
    expect(predicted.low).toBeCloseTo(15_240, -3);

    // The flight's own step, without the four million readings that a flight would take.
    let { motion } = flight;
    for (let orbit = 0; orbit < 10; orbit++) {
      do motion = advance(motion, idle, params);
      while (motion.vy < 0);
      expect(Math.abs(motion.height - predicted.low)).toBeLessThan(10);
      do motion = advance(motion, idle, params);
      while (motion.vy > 0);
      expect(Math.abs(motion.height - predicted.high)).toBeLessThan(10);
    }
    expect((motion.x - parked.start.x) / width).toBeCloseTo(10, 3);
  });

  it('keeps the parking orbit round, at 111.12 km', () => {
    const { low, high } = apsides(coast(parked, 100).telemetry, params);
    expect(low).toBeCloseTo(111_120, 1);
    expect(high).toBeCloseTo(111_120, 1);
  });

  it('is the same across the place where x wraps as anywhere else', () => {
    const [across, elsewhere] = [width - 5000, 5000].map(
      (x) => hold(createFlight(smooth({ x, angle: -60 })), { throttle: 1 }, 600).telemetry,
    );
    expect(across.x).toBeCloseTo(elsewhere.x - 10_000, 5);
    expect({ ...across, x: 0 }).toEqual({ ...elsewhere, x: 0 });
  });
});

describe('leaving for good', () => {
  it('has escaped once a burn takes the orbit beyond the Moon’s hold', () => {
    const flight = hold(createFlight(smooth({ angle: 90 })), { throttle: 1 }, 30_000);
    expect(flight.telemetry).toMatchObject({ status: 'crashed', reason: 'escaped' });
    const escapeSpeed = Math.SQRT2 * parked.start.vx;
    expect(flight.telemetry.vx / escapeSpeed).toBeCloseTo(0.98, 1);
  });

  it('is stranded when the tank runs dry in orbit', () => {
    const flight = hold(createFlight(smooth({ fuel: 0.1, angle: 90 })), { throttle: 1 }, 600);
    expect(flight.telemetry).toMatchObject({ status: 'crashed', reason: 'stranded' });
  });

  it('is not stranded on a dry path that meets the ground', () => {
    expect(coast(smooth({ fuel: 0, vx: 1000 }), 1000).telemetry.reason).toBe('sink');
  });

  it('escapes a flat world too, at 10 km/s', () => {
    const changes = { params: { enginePower: 100, fuelRate: 0 } };
    expect(flown(changes, { throttle: 1 }, 7000).telemetry.reason).toBe('escaped');
  });
});
