import { expect, test } from 'vitest';
import { createTurning } from '../../../src/input/turning.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { STEP } from '../../../src/sim/params.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { madeUp } from '../sim/flights.ts';
import { madeUpHands } from './hands.ts';

/** The function returned holds a reading for some seconds, and gives the tilt and the last command. */
function atTheHelm({ angle = 0, stickMode = 'tilt', sensitivity = 1 } = {}) {
  const hands = madeUpHands();
  const flight = createFlight(madeUp({ start: { angle } }));
  const turning = createTurning(hands.input, flight.setup.params);
  return (reading, seconds) => {
    hands.reading = reading;
    let turn = 0;
    for (let step = 0; step < Math.round(seconds / STEP); step++) {
      turn = turning(flight.telemetry, { stickMode, sensitivity });
      stepFlight(flight, { throttle: 0, turn });
    }
    return { angle: flight.telemetry.angle, turn };
  };
}

test.each([
  ['right', 1],
  ['left', -1],
])('each 100 ms tap of %s turns 2 to 4 degrees, and the tilt stays', (key, way) => {
  const hold = atTheHelm();
  const tap = () => hold({ [key]: true }, 0.1) && hold({}, 0.5).angle * way;
  const first = tap();
  expect(first).toBeGreaterThanOrEqual(2);
  expect(first).toBeLessThanOrEqual(4);
  expect(tap()).toBeCloseTo(2 * first);
});

test('a held key reaches the full rate in 0.3 s, and starts slowly again when reversed', () => {
  const hold = atTheHelm();
  expect(hold({ right: true }, 0.25).turn).toBeLessThan(1);
  expect(hold({ right: true }, 0.05).turn).toBe(1);
  expect(hold({ left: true }, STEP).turn).toBe(-1 / 8);
});

test('the stick asks for a tilt, and letting go levels', () => {
  const hold = atTheHelm();
  expect(hold({ stick: 0.5 }, 1).angle).toBeCloseTo(15, 0);
  expect(hold({ stick: -1 }, 1).angle).toBeCloseTo(-30, 0);
  expect(hold({}, 1).angle).toBeCloseTo(0, 0);
});

test('a trembling thumb gives a steady command', () => {
  const hold = atTheHelm();
  hold({ stick: 0.5 }, 1);
  const turns = [0.53, 0.47, 0.54].map((stick) => Math.abs(hold({ stick }, STEP).turn));
  expect(turns).toEqual([0, 0, 0]);
});

test('in rate mode the stick asks for a rate, and letting go keeps the tilt', () => {
  const hold = atTheHelm({ stickMode: 'rate' });
  const { angle, turn } = hold({ stick: 0.25 }, 0.5);
  expect(turn).toBe(0.25);
  expect(hold({}, 1).angle).toBe(angle);
});

test('sensitivity changes the middle of the travel and not its end', () => {
  const tilts = (stick) =>
    [0.5, 1, 1.5].map((sensitivity) => Math.round(atTheHelm({ sensitivity })({ stick }, 1).angle));
  expect(tilts(1)).toEqual([30, 30, 30]);
  const [dull, plain, keen] = tilts(0.5);
  expect(dull).toBeLessThan(plain);
  expect(keen).toBeGreaterThan(plain);
});

test.each([{ level: true }, { left: true, right: true }])('one tap of %o levels fully', (keys) => {
  const hold = atTheHelm({ angle: 25 });
  hold(keys, STEP);
  expect(hold({}, 1).angle).toBeCloseTo(0, 0);
  hold({ right: true }, 0.1);
  expect(hold({}, 1).angle).toBeGreaterThan(2);
});
