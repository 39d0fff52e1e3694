// `Flight` is exported, so programs may read any of its fields. The digests are of every field at
// every step as release bbef30c gave them. When one differs, mend the engine and leave it alone.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { briefingOf, createFlight, findMission, PILOTS, stepFlight } from '../../../src/engine.ts';

const FIELDS = `params motion other leash firing telemetry touchdown pivot isCut isLeaving deltaV
  refuelled hardestSink widestGate phase`.split(/\s+/);

function flown(id, change = (command, _tick) => command) {
  const flight = createFlight(findMission(id).setup(1));
  const control = PILOTS.auto(briefingOf(flight));
  const [hash, states] = [createHash('sha256'), [flight.state]];
  while (flight.telemetry.status === 'flying') {
    stepFlight(flight, change(control(flight.telemetry), flight.telemetry.tick));
    hash.update(JSON.stringify(FIELDS.map((field) => flight[field])));
    if (flight.state !== states.at(-1)) states.push(flight.state);
  }
  return { digest: hash.update(JSON.stringify(flight.events)).digest('hex').slice(0, 16), states };
}

/** Drops back onto the pad just after lifting off. */
const falseStart = (command, tick) =>
  tick > 45 && tick < 200 ? { throttle: 0, turn: 0 } : command;

test.each([
  ['classic', undefined, '0390d1100cc1bcb8'],
  ['apollo11-4', falseStart, 'f8533edb5ed027b5'],
  ['apollo14-4', undefined, 'cc508d50e9a573c7'],
  ['apollo15-4', undefined, '51dd3641d4f8b4f6'],
  ['eagle-low-gate', undefined, '73b8b372d31013fd'],
  ['eagle-docking', undefined, 'a9f75590301626a0'],
])('every field of a flight of %s reads as it was released', (id, change, digest) => {
  expect(flown(id, change).digest).toBe(digest);
});

test('a hop with a false start goes through every state', () => {
  expect(flown('apollo11-4', falseStart).states.join(' ')).toBe(
    'resting lifting-off settling resting lifting-off airborne settling ended',
  );
});
