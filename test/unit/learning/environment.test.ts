import { describe, expect, test } from 'vitest';
import {
  createEnvironment,
  findMission,
  fly,
  hashFlight,
  MISSIONS,
  PILOTS,
  verify,
} from '../../../src/engine.ts';
import { briefingOf } from '../../../src/sim/flight.ts';

const classic = findMission('classic');
const FALL = [-1, 0];

/** Every result of a flight that takes its actions from `act`. */
function episode(environment, seed, act) {
  environment.reset(seed);
  const results = [environment.step(act())];
  while (!results.at(-1).terminated && !results.at(-1).truncated) {
    results.push(environment.step(act()));
  }
  return results;
}

const total = (results) => results.reduce((sum, { reward }) => sum + reward, 0);

/** Straight down on the first lesson, at a steady sink. */
function descend(sink, reward) {
  const environment = createEnvironment({ mission: 'school-throttle', reward });
  const results = episode(environment, 1, () => [
    0.6 + 4 * (-sink - environment.flight.telemetry.vy),
    0,
  ]);
  return { environment, results, status: environment.flight.telemetry.status };
}

test('the first observation is the start of that seed, as the manual scales it', () => {
  const environment = createEnvironment();
  const observation = environment.reset(7);
  const { start, targetX } = classic.setup(7);
  const above = environment.flight.telemetry.height - briefingOf(environment.flight).pads[0].height;
  const expected = [(start.x - targetX) / 20, above / 20, 3, start.vx / 3, 0, 0, 0, 1];
  expect(observation).toEqual(expected.map((value) => expect.closeTo(value, 6)));
});

test('a step is six ticks of the same engine, and -1 closes the throttle', () => {
  const environment = createEnvironment({ mission: 'classic' });
  const results = episode(environment, 7, () => FALL);
  const idle = fly(classic.setup(7), PILOTS.idle, 60);
  expect(hashFlight(environment.flight)).toBe(hashFlight(idle));
  expect(results).toHaveLength(Math.ceil(idle.telemetry.tick / 6));
  expect(results.at(-1)).toMatchObject({ terminated: true, truncated: false });
});

test('a flight that stays up is truncated at 60 s, within the limits of an observation', () => {
  const environment = createEnvironment();
  const results = episode(environment, 1, () => [1, 0]);
  expect(results).toHaveLength(600);
  expect(results.at(-1)).toMatchObject({ terminated: false, truncated: true });
  expect(Math.max(...results.at(-1).observation)).toBe(10);
  expect(environment.step(FALL)).toEqual({ ...results.at(-1), reward: 0 });
});

describe('the reward', () => {
  test('pays 100 for a landing, once, beside what coming closer earned', () => {
    const { environment, results, status } = descend(0.9, { softness: 0, fuel: 0, time: 0 });
    expect(status).toBe('landed');
    expect(total(results)).toBeCloseTo(2 * 25 + 100, 0);
    expect(environment.step(FALL)).toMatchObject({ reward: 0, terminated: true });
  });

  test('tells a bad crash from a worse one', () => {
    const [bad, worse] = [descend(3), descend(5)];
    expect([bad.status, worse.status]).toEqual(['crashed', 'crashed']);
    expect(total(bad.results)).toBeGreaterThan(total(worse.results) + 30);
  });

  test.each([
    ['softness', 0.5, 1],
    ['fuel', 1, 0.5],
    ['time', 1, 0.5],
  ])('for %s prefers a sink of %d to %d', (name, better, worse) => {
    const reward = { softness: 0, fuel: 0, time: 0, [name]: 1 };
    const earned = (sink) => total(descend(sink, reward).results);
    expect(earned(better)).toBeGreaterThan(earned(worse) + 20);
  });
});

test('the recording is the last flight alone, and is marked as flown by a program', () => {
  const { environment } = descend(1);
  episode(environment, 2, () => [0.6 + 4 * (-2 - environment.flight.telemetry.vy), 0]);
  const recording = environment.recording();
  expect(recording).toMatchObject({
    assisted: true,
    result: { hash: hashFlight(environment.flight), final: { status: 'landed' } },
  });
  expect(verify(recording).verified).toBe(true);
});

test.each(MISSIONS)(
  '$id is flown if it is one flat landing, or else refused by name',
  (mission) => {
    const { goals, params } = mission.setup(1);
    const create = () => createEnvironment({ mission: mission.id });
    if (params.radius > 0) expect(create).toThrow(`"${mission.id}": it has a round world`);
    else if (goals) expect(create).toThrow(`"${mission.id}": it has goals`);
    else expect(create().step(FALL).observation.every(Number.isFinite)).toBe(true);
  },
);

test('bad input is named, and leaves the flight as it was', () => {
  expect(() => createEnvironment({ mission: 'clasic' })).toThrow('Did you mean "classic"?');
  expect(() => createEnvironment({ reward: { speed: 1 } })).toThrow('no "speed"');
  expect(() => createEnvironment({ reward: { fuel: 2 } })).toThrow('fuel must be a number');

  const environment = createEnvironment();
  environment.reset(3);
  for (const seed of [undefined, -1, 1.5, 2 ** 32, '1']) {
    expect(() => environment.reset(seed)).toThrow('A seed must be a whole number');
  }
  for (const action of [undefined, [], [0], [0, 0, 0], [NaN, 0], [0, '1'], { throttle: 1 }]) {
    expect(() => environment.step(action)).toThrow('two finite numbers');
  }
  expect(environment.flight).toMatchObject({ setup: { seed: 3 }, telemetry: { tick: 0 } });
});
