import { expect, test } from 'vitest';
import { briefingOf, findMission, fly, PILOTS, stepFlight } from '../../../src/engine.ts';
import { splineThrough } from '../../../src/pilot/line/spline.ts';
import { commandsOf } from '../../../src/sim/fly.ts';

const setupOf = (id) => findMission(id).setup(1);
const BOTH = ['auto', 'ace'];

test('a spline gives a cubic exactly', () => {
  // It leaves 0 at 9 m/s, and comes to rest at t = 3.
  const cubic = (time) => 9 * time - (time * time * time) / 3;
  const times = [0, 0.5, 2, 3];
  const at = splineThrough(
    times.map((time) => ({ time, value: cubic(time) })),
    9,
  );
  expect(at(0, 0.5)).toBeCloseTo(cubic(0.25), 9);
  expect(at(1, 0.2)).toBeCloseTo(cubic(0.8), 9);
  expect(at(2, 0.7)).toBeCloseTo(cubic(2.7), 9);
});

test.each([5, 15, 25, 35, 45])(
  'the autopilot can take over a cave from the ace after %d s',
  (time) => {
    const flight = fly(setupOf('pit-4'), PILOTS.ace, time);
    for (const command of commandsOf(PILOTS.auto, flight, 200)) stepFlight(flight, command);
    expect(flight.telemetry).toMatchObject({ status: 'landed' });
  },
);

test.each(BOTH)('%s goes back for a hoop that was missed', (name) => {
  const setup = setupOf('apollo12-6');
  const [first, second, ...rest] = setup.goals;
  const flight = fly({ ...setup, params: { ...setup.params, fuelRate: 0.3 } }, PILOTS.ace, 0);
  // It is first told that the hoop is higher than it is.
  const misled = PILOTS[name]({
    ...briefingOf(flight),
    goals: [{ ...first, altitude: 40 }, second, ...rest],
  });
  while (flight.telemetry.x < first.x + 10) stepFlight(flight, misled(flight.telemetry));
  expect(flight.telemetry.done[0]).toBe(false);
  for (const command of commandsOf(PILOTS[name], flight, 300)) stepFlight(flight, command);
  expect(flight.telemetry).toMatchObject({ status: 'landed' });
});

test.each(BOTH)(
  '%s flies fast hoops that turn back, count in any order, or lie across the seam',
  (name) => {
    const sprint = setupOf('apollo11-6');
    const hoop = (x) => ({ kind: 'gate', x, altitude: 30, size: 12, speed: 15 });
    const home = { kind: 'land', pad: 0 };
    for (const errand of [
      { goals: [hoop(300), hoop(400), hoop(240), home] },
      { goals: [hoop(400), hoop(300)], anyOrder: true },
      { goals: [hoop(40), hoop(sprint.terrain.width - 60), { kind: 'land', pad: 1 }] },
    ]) {
      const setup = { ...sprint, ...errand, params: { ...sprint.params, fuelRate: 0.3 } };
      expect(fly(setup, PILOTS[name], 300).telemetry, JSON.stringify(errand)).toMatchObject({
        status: 'landed',
      });
    }
  },
);

test.each(BOTH)('%s gives real commands even when its pad is sealed in rock', (name) => {
  const setup = setupOf('pit-1');
  const lid = [250, 420].flatMap((x, side) =>
    [150, 170].map((height) => ({ x, height: side ? 320 - height : height })),
  );
  const sealed = { ...setup, terrain: { ...setup.terrain, rocks: [...setup.terrain.rocks, lid] } };
  expect(fly(sealed, PILOTS[name], 300).telemetry).toMatchObject({
    status: 'crashed',
    reason: 'rock',
  });
});
