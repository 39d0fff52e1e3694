import { describe, expect, test } from 'vitest';
import { findMission } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { taskOf } from '../../../src/scoring/stars.ts';
import { timeOf } from '../../../src/scoring/targets.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { captureMerit, dockingFigures, relativeTo } from '../../../src/sim/docking/capture.ts';
import { stretch } from '../../../src/sim/dynamics.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { fly } from '../../../src/sim/fly.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { stepFlight } from '../../../src/sim/step.ts';

const DOCKING = findMission('eagle-docking').setup(1);
const LIFT_OFF = findMission('eagle-liftoff').setup(1);
const space = briefingOf(createFlight(DOCKING));
const names = ({ events }) => events.map(({ name }) => name);
const holding = (command) => () => () => ({ ...IDLE, ...command });

/** Moves Columbia so that Eagle stands as asked. */
function near({ gap = 0.05, above = 0, closing = 0.15, rising = 0, angle = 90 }) {
  const setup = { ...DOCKING, start: { ...DOCKING.start, angle, vy: rising } };
  const now = createFlight(setup).telemetry;
  const was = relativeTo(now.other, now, space);
  const x = now.other.x + (gap - was.gap) / stretch(setup.params, now.other.height);
  const height = now.other.height + was.above - above;
  return { ...setup, other: { x, height, vx: now.vx - closing, vy: 0 } };
}

describe('a contact', () => {
  test('within all four limits is a capture, which has a time and no touchdown event', () => {
    const flight = fly(near({ above: 0.2, rising: -0.1, angle: 97 }), PILOTS.idle, 5);
    expect(names(flight)).toEqual(['docked', 'landed']);
    expect(flight.telemetry.done).toEqual([true]);
    // The tilted roof meets the probe 2 cm further on than its middle would.
    expect(timeOf(flight)).toBeCloseTo(0.07 / 0.15, 1);
    const figures = dockingFigures(flight.touchdown, space);
    expect(figures.closing.value).toBeCloseTo(0.15, 2);
    expect(figures.sideways.value).toBeCloseTo(-0.1, 2);
    expect(figures.offAxis.value).toBeCloseTo(0.2 - 0.1 * flight.touchdown.time, 2);
    expect(figures.offLine.value).toBeCloseTo(7);
    const square = dockingFigures(fly(near({}), PILOTS.idle, 5).touchdown, space);
    expect(captureMerit(square)).toBeGreaterThan(0.95);
    expect(captureMerit(figures)).toBeLessThan(0.6);
  });

  test.each([
    ['closing', { closing: 0.5 }],
    ['closing', { closing: 0.02 }],
    ['sideways', { rising: 0.2 }],
    ['offAxis', { above: -0.45 }],
    ['offAxis', { above: 1.2 }],
    ['offLine', { angle: 76, gap: 0.2 }],
  ])('that gently misses on %s bounces, and can be tried again: %o', (figure, how) => {
    const retry = (briefing) => {
      const auto = PILOTS.auto(briefing);
      return (now) => (now.time < 6 ? IDLE : auto(now));
    };
    const flight = fly(near(how), retry, 200);
    expect(names(flight)).toEqual(['bounce', 'docking', 'docked', 'landed']);
    const figures = Object.entries(dockingFigures(flight.events[0], space));
    expect(figures.filter(([, { isWithin }]) => !isWithin).map(([name]) => name)).toEqual([figure]);
  });

  test.each([
    ['rammed', { closing: 1.2 }],
    ['rammed', { gap: 20, closing: 300 }],
    ['collision', { above: 2.5, closing: 0.2 }],
    ['collision', { gap: 3, angle: 0, above: 2, closing: 0.2 }],
    ['collision', { gap: -6, above: -6, closing: 0, rising: 0.2 }],
  ])('breaks as %s: %o', (reason, how) => {
    expect(fly(near(how), PILOTS.idle, 60).telemetry).toMatchObject({ status: 'crashed', reason });
  });

  test('is not made by a craft that passes by', () => {
    expect(names(fly(near({ above: 5, closing: 2 }), PILOTS.idle, 20))).toEqual([]);
  });
});

describe('the thrusters', () => {
  const gained = (command) => {
    const [fired, idle] = [command, {}].map((each) => fly(DOCKING, holding(each), 1).telemetry);
    return { vx: fired.vx - idle.vx, vy: fired.vy - idle.vy, fuel: fired.fuel - idle.fuel };
  };
  const mass = 4888 - 23.5 * (100 - DOCKING.start.fuel);

  test('push toward the roof and to the right, by their newtons, from the one tank', () => {
    expect(gained({ push: 1 }).vx).toBeCloseTo(1779 / mass, 2);
    expect(gained({ side: 1 }).vy).toBeCloseTo(-890 / mass, 2);
    expect(gained({ push: -1 }).fuel * 23.5).toBeCloseTo(-1779 / 3030, 2);
  });

  test('do nothing in a setup that has none', () => {
    const setup = findMission('classic').setup(1);
    const [fired, idle] = [{ push: 1, side: 1 }, {}].map((each) => fly(setup, holding(each), 2));
    expect(hashFlight(fired)).toBe(hashFlight(idle));
  });
});

test('the other craft is in the hash, and the task is to dock', () => {
  const moved = { ...DOCKING, other: { ...DOCKING.other, vy: 1e-9 } };
  expect(hashFlight(createFlight(moved))).not.toBe(hashFlight(createFlight(DOCKING)));
  expect([DOCKING, LIFT_OFF].map(taskOf)).toEqual(['dock', 'dock']);
});

test('the ascent stage waits on the descent stage while Columbia goes by, and lights at once', () => {
  const flight = fly(LIFT_OFF, holding({ turn: 1, push: 1 }), 60);
  const { altitude, other, ...rest } = flight.telemetry;
  expect(rest).toMatchObject({ resting: true, fuel: 100, angle: 0, push: 0, status: 'flying' });
  expect(altitude).toBeCloseTo(3.2);
  expect((other.x - LIFT_OFF.other.x) / 60).toBeCloseTo(1530.7, 0);
  expect(other.height).toBeCloseTo(LIFT_OFF.other.height);

  stepFlight(flight, { throttle: 0.1, turn: 0 });
  expect(flight.telemetry).toMatchObject({ resting: false, throttle: 1 });
  stepFlight(flight, IDLE);
  expect(flight.telemetry.throttle).toBe(0);
});
