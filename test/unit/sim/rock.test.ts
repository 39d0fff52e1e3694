import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { latestFailure } from '../../../src/coach/cue.ts';
import {
  briefingOf,
  copyFlight,
  createFlight,
  findMission,
  stepFlight,
} from '../../../src/engine.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { cos, sin } from '../../../src/sim/maths.ts';
import { place } from '../../../src/sim/pose.ts';
import { distanceToRock, rockBelow, roofAbove, solidsOf } from '../../../src/sim/rock.ts';
import { readyMadeRock, roughRock } from '../../../src/sites/rocks.ts';
import { box } from '../coach/hopper.ts';
import { coast } from './flights.ts';

/** Level ground at height 0, so that a start's altitude is its height. */
function among(rocks, start, params = {}) {
  const classic = findMission('classic').setup(1);
  return {
    ...classic,
    params: { ...classic.params, padsRequired: 0, ...params },
    terrain: { seed: 1, width: 2000, base: 0, shapes: [], pads: [], hazards: [], rocks },
    start: { ...classic.start, vx: 0, vy: 0, angle: 0, ...start },
  };
}

describe('rock', () => {
  it('is never passed through, at any speed or angle, however thin or small', () => {
    const shapes = [
      (x, y) => box(x - 0.01, x + 0.01, y - 30, y + 30),
      (x, y) => box(x - 30, x + 30, y - 0.01, y + 0.01),
      (x, y) => box(x - 0.01, x + 0.01, y - 0.01, y + 0.01),
      (x, y) => readyMadeRock('arch', { left: x - 20, right: x + 20, bottom: y - 12, top: y + 8 }),
      (x, y) =>
        roughRock(
          [
            [x - 25, y - 5],
            [x + 25, y - 5],
            [x, y + 20],
          ],
          1,
        ),
    ];
    const whole = (min, max) => fc.integer({ min, max });
    fc.assert(
      fc.property(
        fc.constantFrom(...shapes),
        whole(0, 359),
        fc.oneof(whole(5, 40), whole(40, 2000)),
        whole(-180, 180),
        // At the world's seam as well as in its middle.
        fc.constantFrom(40, 1000, 1960),
        (shape, heading, speed, angle, x) => {
          // The middle of the hull is aimed at the middle of the rock.
          const [hull] = place({ x: 0, height: 0, angle }, [{ x: 0, y: 3.5 }]);
          const start = {
            x: x - 60 * cos(heading) - hull.x,
            altitude: 500 - 60 * sin(heading) - hull.y - 4.725 * Math.abs(sin(angle)),
            vx: speed * cos(heading),
            vy: speed * sin(heading),
            angle,
          };
          const flight = coast(among([shape(x, 500)], start, { gravity: 0 }), 120 / speed);
          expect(flight.telemetry.reason).toBe('rock');
          // It stops where it first touched: short of the middle, and with no corner inside.
          expect(flight.telemetry.time).toBeLessThanOrEqual(60 / speed + 1 / 60);
          const { vx, vy } = start;
          const justBefore = {
            ...flight.motion,
            x: flight.motion.x - vx / speed / 1e6,
            height: flight.motion.height - vy / speed / 1e6,
          };
          for (const corner of place(justBefore, flight.vehicle.outline))
            expect(distanceToRock(flight.terrain.rocks, corner, 1)).toBeGreaterThan(0);
        },
      ),
      { numRuns: 1500, seed: 1 },
    );
  });

  it('cannot be landed on, however gently', () => {
    const { telemetry, touchdown } = coast(
      among([box(80, 120, 20, 30)], { x: 100, altitude: 30.1 }),
      5,
    );
    expect(telemetry).toMatchObject({ status: 'crashed', reason: 'rock' });
    expect(telemetry.height).toBeCloseTo(30, 6);
    expect(touchdown).toBeNull();
  });

  it('leaves alone a landing under it, a near miss, and a landing on ground that covers it', () => {
    const landing = { x: 100, altitude: 0.5 };
    expect(coast(among([box(50, 150, 7.6, 30)], landing), 5).telemetry.status).toBe('landed');
    expect(coast(among([box(50, 150, -9, -0.01)], landing), 5).telemetry.status).toBe('landed');
    const passing = among([box(104.73, 150, 20, 30)], { x: 100, altitude: 50, vy: -9 });
    expect(coast(passing, 9).telemetry.reason).toBe('sink');
  });

  it('ends at once a flight that starts inside it', () => {
    const { telemetry } = coast(among([box(0, 200, 20, 200)], { x: 100, altitude: 90 }), 5);
    expect(telemetry).toMatchObject({ reason: 'rock', tick: 1 });
  });

  it('gives the lowest roof over a point, also across the seam', () => {
    const solids = solidsOf([box(0, 50, 20, 30), box(40, 90, 60, 70)], 1000);
    const roofs = [10, 60, 95, 1010].map((x) => roofAbove(solids, { x, y: 5 }));
    expect(roofs).toEqual([20, 60, Infinity, 20]);
    expect(roofAbove(solids, { x: 45, y: 40 })).toBe(60);
    expect([5, 40, 99].map((y) => rockBelow(solids, { x: 45, y }))).toEqual([-Infinity, 30, 70]);
  });

  it('is in the briefing as a copy, and only where there is any', () => {
    const setup = among([box(0, 50, 20, 30)], {});
    const { rocks } = briefingOf(createFlight(setup));
    expect(rocks).toEqual(setup.terrain.rocks);
    expect(rocks[0][0]).not.toBe(setup.terrain.rocks[0][0]);
    expect(briefingOf(createFlight(among([], {})))).not.toHaveProperty('rocks');
  });
});

describe('a failure', () => {
  const leak = { parameter: 'fuelLeak', value: 3 };
  const weightless = (extra) => ({
    ...among([], { x: 100, altitude: 50, vx: 10 }, { gravity: 0 }),
    ...extra,
  });

  it('is unknown before its alarm, and strikes two seconds after it', () => {
    const setup = weightless({ failures: [{ ...leak, time: 1 }] });
    expect(JSON.stringify(briefingOf(createFlight(setup)))).not.toContain('failure');
    expect(coast(setup, 59 / 60).telemetry).not.toHaveProperty('failures');
    expect(coast(setup, 1).telemetry.failures).toEqual({ fuelLeak: 3 });
    expect(coast(setup, 3).telemetry.fuel).toBe(100);
    const { telemetry, events } = coast(setup, 4);
    expect(telemetry.fuel).toBeCloseTo(97, 9);
    expect(events.map(({ name, time }) => [name, time])).toEqual([['failure', 1]]);
  });

  it('is the one announced, even if the same part has failed before', () => {
    const thruster = { parameter: 'leftTurnShare', value: 0.5 };
    const failures = [leak, thruster, leak].map((each, at) => ({ ...each, time: at + 1 }));
    expect(latestFailure(coast(weightless({ failures }), 3).telemetry)).toBe('fuelLeak');
  });

  it('can wait for a goal, and outlasts the next one', () => {
    const gate = (x) => ({ kind: 'gate', x, altitude: 53, size: 20 });
    const setup = weightless({
      goals: [gate(115), gate(150)],
      failures: [{ parameter: 'enginePower', value: 1, goal: 0 }],
    });
    expect(coast(setup, 3).params.enginePower).toBe(2.2);
    const { params, events } = coast(setup, 6);
    expect(params.enginePower).toBe(1);
    expect(events.map(({ name }) => name)).toEqual(['gate', 'failure', 'gate']);
  });

  it('in a copy of the flight leaves the flight itself alone', () => {
    const flight = coast(weightless({ failures: [{ ...leak, time: 1 }] }), 0.5);
    const copy = copyFlight(flight);
    for (let step = 0; step < 200; step++) stepFlight(copy, IDLE);
    expect(copy.params.fuelLeak).toBe(3);
    expect(flight).toMatchObject({ alarms: [], params: { fuelLeak: 0 } });
  });
});
