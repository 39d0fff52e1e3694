// How well and how soon the trainer learns. It prints the figures in docs/pilots/training.md.

import { expect, test } from '@playwright/test';
import { createEnvironment } from '../../src/learning/environment.ts';
import { evaluate, GENERATIONS, runGeneration, startTraining } from '../../src/learning/trainer.ts';
import { seeds } from '../unit/experiments/surveys.ts';

const UNSEEN = seeds(500);
const GOAL_SECONDS = 10;

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The pilot after each generation, with the processor time taken by then. */
function train(environment, seed) {
  const start = processorSeconds();
  const history = [];
  for (let training = startTraining(seed); training.generation < GENERATIONS;) {
    ({ training } = runGeneration(environment, training));
    history.push({ weights: training.mean, seconds: processorSeconds() - start });
  }
  return history;
}

test('from random weights to landing on unseen Classic sites', () => {
  const environment = createEnvironment();
  const percent = ({ weights }) =>
    Math.round(1000 * evaluate(environment, weights, UNSEEN).landed) / 10;
  const rows = seeds(10).map((seed) => {
    const history = train(environment, seed);
    return {
      seed,
      seconds: Number(history.at(-1).seconds.toFixed(1)),
      landed: percent(history.at(-1)),
      landedByTenSeconds: percent(history.findLast(({ seconds }) => seconds <= GOAL_SECONDS)),
    };
  });
  console.table(rows);
  const passed = rows.filter(({ seconds, landed }) => seconds <= 60 && landed >= 90);
  expect(passed.length).toBeGreaterThanOrEqual(9);
});

test('what each weight of the reward teaches', () => {
  const rows = ['softness', 'fuel', 'time'].map((name) => {
    const environment = createEnvironment({ reward: { softness: 0, fuel: 0, time: 0, [name]: 1 } });
    const landings = seeds(3).flatMap((seed) => {
      const { weights } = train(environment, seed).at(-1);
      return UNSEEN.flatMap((site) =>
        evaluate(environment, weights, [site]).landed ? [environment.flight] : [],
      );
    });
    const mean = (of) =>
      Number((landings.reduce((sum, each) => sum + of(each), 0) / landings.length).toFixed(2));
    return {
      name,
      landed: Number(((100 * landings.length) / (3 * UNSEEN.length)).toFixed(1)),
      sink: mean(({ touchdown }) => -touchdown.vy),
      fuelUsed: mean(({ telemetry }) => 100 - telemetry.fuel),
      seconds: mean(({ touchdown }) => touchdown.time),
    };
  });
  console.table(rows);
  const [soft, frugal, quick] = rows;
  expect(soft.sink).toBeLessThan(quick.sink);
  expect(frugal.fuelUsed).toBeLessThan(soft.fuelUsed);
  expect(quick.seconds).toBeLessThan(soft.seconds);
});
