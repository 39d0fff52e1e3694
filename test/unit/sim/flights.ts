// Made-up flights for the engine's tests.

import { createFlight } from '../../../src/sim/flight.ts';
import { fly } from '../../../src/sim/fly.ts';
import { DEFAULT_PARAMS } from '../../../src/sim/params.ts';
import { stepFlight } from '../../../src/sim/step.ts';

export const MIDDLE = 400;

/** A third as wide as the lunar module, and a plain shape. */
export const SMALL_CRAFT = {
  span: 3,
  reach: 3,
  outline: [
    [-1.5, 0],
    [-0.5, 0.5],
    [0, 0],
    [0.5, 0.5],
    [1.5, 0],
    [0, 3],
  ].map(([x, y]) => ({ x, y })),
};

/** Level ground at the datum, where a landing needs no pad, but for the changes given. */
export function madeUp({ params = {}, terrain = {}, start = {} } = {}) {
  return {
    mission: 'made-up',
    seed: 1,
    leg: 1,
    params: { ...DEFAULT_PARAMS, padsRequired: 0, ...params },
    terrain: { seed: 1, width: 800, base: 0, shapes: [], pads: [], hazards: [], ...terrain },
    start: { x: MIDDLE, altitude: 100, vx: 0, vy: 0, angle: 0, fuel: 100, throttle: 0, ...start },
    targetX: MIDDLE,
  };
}

/** Holds one command for so many steps, and returns the flight. */
export function hold(flight, command, steps) {
  for (let step = 0; step < steps; step++) {
    stepFlight(flight, { throttle: 0, turn: 0, ...command });
  }
  return flight;
}

export function flown(changes, command, steps) {
  return hold(createFlight(madeUp(changes)), command, steps);
}

export function coast(setup, seconds) {
  return fly(setup, () => () => ({ throttle: 0, turn: 0 }), seconds);
}
