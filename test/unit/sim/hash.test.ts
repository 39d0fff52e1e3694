import { expect, it } from 'vitest';
import { hashFlight } from '../../../src/sim/hash.ts';
import { flown } from './flights.ts';

const hashOf = (changes, command) => hashFlight(flown(changes, command, 100));

it('is sixteen hexadecimal digits, and the same for the same flight', () => {
  expect(hashOf({}, { throttle: 0.4 })).toMatch(/^[0-9a-f]{16}$/);
  expect(hashOf({}, { throttle: 0.4 })).toBe(hashOf({}, { throttle: 0.4 }));
});

it.each(['tick', 'x', 'height', 'vx', 'vy', 'angle', 'spin', 'throttle', 'fuel'])(
  'changes with the last bit of %s',
  (name) => {
    const flight = flown({}, { throttle: 0.4, turn: 0.1 }, 100);
    const nudged = { ...flight.telemetry, [name]: flight.telemetry[name] * (1 + Number.EPSILON) };
    expect(hashFlight({ ...flight, telemetry: nudged })).not.toBe(hashFlight(flight));
  },
);

it('tells two verdicts on the same arrival apart', () => {
  const start = { altitude: 0.1 };
  expect(hashOf({ start }, {})).not.toBe(hashOf({ start, params: { padsRequired: 1 } }, {}));
});

it('ignores a pilot’s phases, and differences too small to record', () => {
  expect(hashOf({}, { throttle: 0.4001, phase: 'hover' })).toBe(hashOf({}, { throttle: 0.4 }));
});
