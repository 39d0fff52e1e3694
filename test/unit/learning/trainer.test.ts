import { expect, test } from 'vitest';
import { createEnvironment, findMission, fly, hashFlight } from '../../../src/engine.ts';
import { formatPilot } from '../../../src/learning/pilot-file.ts';
import {
  averageOf,
  evaluate,
  nextGeneration,
  populationOf,
  runGeneration,
  sitesOf,
  startTraining,
} from '../../../src/learning/trainer.ts';

const environment = createEnvironment();
const UNSEEN = Array.from({ length: 20 }, (_, index) => index + 1);

function train(seed, generations) {
  let training = startTraining(seed);
  while (training.generation < generations) ({ training } = runGeneration(environment, training));
  return training;
}

const trained = train(1, 30);

test('it starts unable to land, and learns to', () => {
  const tested = (weights) => evaluate(environment, weights, UNSEEN);
  const untrained = averageOf(populationOf(startTraining(1)).slice(0, 8).map(tested));
  expect(untrained.landed).toBe(0);
  expect(tested(trained.mean).reward).toBeGreaterThan(untrained.reward + 200);
  expect(tested(trained.mean).landed).toBeGreaterThanOrEqual(0.9);
});

test.each([1, 5])('%d workers, taking candidates in any order, train the same pilot', (count) => {
  const workers = Array.from({ length: count }, () => createEnvironment());
  let training = startTraining(2);
  while (training.generation < 3) {
    const evaluations = [];
    for (const [index, weights] of [...populationOf(training).entries()].reverse()) {
      evaluations[index] = evaluate(
        workers[index % count],
        weights,
        sitesOf(environment, training),
      );
    }
    training = JSON.parse(JSON.stringify(nextGeneration(training, evaluations)));
  }
  expect(training).toEqual(train(2, 3));
  expect(training.mean).not.toEqual(train(3, 3).mean);
});

test('a generation that is not all evaluated is refused', () => {
  expect(() => nextGeneration(trained, [{ reward: 0, landed: 0 }])).toThrow('Candidate 1');
});

test('each generation has fresh sites, and none from the lower half of the seeds', () => {
  const sites = UNSEEN.flatMap((generation) => sitesOf(environment, { ...trained, generation }));
  expect(new Set(sites).size).toBe(sites.length);
  expect(Math.min(...sites)).toBeGreaterThanOrEqual(2 ** 31);
});

test.each(['classic', 'daily', 'apollo16-3'])(
  'on %s, a pilot file flies as its network did, bit for bit',
  async (mission) => {
    const flown = createEnvironment({ mission });
    // The random ones fly far enough to wrap round the world, and to reach the observation's limit.
    for (const weights of [trained.mean, ...populationOf(startTraining(1)).slice(0, 8)]) {
      const file = await import(`data:text/javascript,${encodeURIComponent(formatPilot(weights))}`);
      evaluate(flown, weights, [5]);
      const flight = fly(findMission(mission).setup(5), file.default, flown.flight.telemetry.time);
      expect(hashFlight(flight)).toBe(hashFlight(flown.flight));
    }
  },
);

test('a pilot file imports nothing, and uses only maths that is exact in every engine', () => {
  const code = formatPilot(trained.mean);
  expect(code).not.toMatch(/import|require|\*\*/);
  expect(new Set(code.match(/(?<=Math\.)\w+/g))).toEqual(new Set(['abs', 'max', 'min', 'round']));
});
