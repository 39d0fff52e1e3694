// The trainer: the cross-entropy method. Each generation draws a population of networks around a mean,
// flies them all on the same fresh sites, and moves the mean toward the best of them.
//
// A `Training` is plain data, and each function here depends on its arguments alone. So the caller may
// pause between any two calls, or share `evaluate` among any number of workers, and get the same pilot.

import { modeOf } from '../modes/modes.ts';
import { lerp, roundTo } from '../sim/maths.ts';
import { createRandom, MAX_SEED, type Random } from '../sim/random.ts';
import type { Environment } from './environment.ts';
import { decide, networkOf, WEIGHT_COUNT, type Weights } from './network.ts';

export interface Training {
  seed: number;
  /** How many generations have been flown. */
  generation: number;
  /** The middle of the population, which is the pilot so far. */
  mean: Weights;
  /** How widely each weight is still being tried. */
  variance: number[];
}

export interface Evaluation {
  /** The mean of the flights' total rewards. */
  reward: number;
  /** The share of them that landed, from 0 to 1. */
  landed: number;
}

/** Enough to land on nearly every Classic site. More go on improving the landing's qualities. */
export const GENERATIONS = 50;

const POPULATION = 48;
/** The best of a generation, from which the next is drawn. */
const ELITE = 16;
const FIRST_VARIANCE = 0.25;
/** The variance moves only this far toward the elite's, or the search would close in too soon. */
const VARIANCE_RATE = 0.3;
/** It never stops searching. */
const LEAST_VARIANCE = 0.0004;
/** One site tells a bad pilot from a worse one, but it takes several to find a reliable one. */
const SITES = { most: 6, generationsForEach: 10 };
/** Training uses the upper half of the seeds, so that any lower one is a fair test. */
const FIRST_SITE = (MAX_SEED + 1) / 2;
/** Weights have four decimals, so that a pilot file is short and holds them exactly. */
const PRECISION = 10_000;

/** It knows nothing: the first population is random numbers around zero. */
export function startTraining(seed: number): Training {
  const filled = (value: number): number[] => Array.from({ length: WEIGHT_COUNT }, () => value);
  return { seed, generation: 0, mean: filled(0), variance: filled(FIRST_VARIANCE) };
}

/** This generation's candidates. They come in mirrored pairs, so that their noise cancels out. */
export function populationOf({ seed, generation, mean, variance }: Training): Weights[] {
  const random = createRandom(seed, 2 * generation);
  return Array.from({ length: POPULATION / 2 }).flatMap(() => {
    const noise = variance.map((each) => Math.sqrt(each + LEAST_VARIANCE) * bellCurve(random));
    return [1, -1].map((sign) =>
      mean.map((weight, i) => roundTo(weight + sign * (noise[i] ?? 0), PRECISION)),
    );
  });
}

/** The seeds that every candidate of this generation flies. */
export function sitesOf(environment: Environment, { seed, generation }: Training): number[] {
  const random = createRandom(seed, 2 * generation + 1);
  const most = hasManySites(environment) ? SITES.most : 1;
  const length = Math.min(most, 1 + Math.floor(generation / SITES.generationsForEach));
  return Array.from({ length }, () => Math.floor(random.between(FIRST_SITE, MAX_SEED + 1)));
}

/** Most missions are the same flight for every seed, so flying it once is enough. */
export function hasManySites({ flight }: Environment): boolean {
  return modeOf(flight.setup.mission).groundFollowsSeed ?? false;
}

/** Flies one network on each site. This is nearly all of the work. */
export function evaluate(environment: Environment, weights: Weights, sites: number[]): Evaluation {
  const network = networkOf(weights);
  const flights = sites.map((site) => {
    let observation = environment.reset(site);
    let reward = 0;
    for (let isOver = false; !isOver;) {
      const result = environment.step(decide(network, observation));
      observation = result.observation;
      reward += result.reward;
      isOver = result.terminated || result.truncated;
    }
    return { reward, landed: environment.flight.telemetry.status === 'landed' ? 1 : 0 };
  });
  return averageOf(flights);
}

/** Over a generation's evaluations, this is a point on the learning curve. */
export function averageOf(evaluations: Evaluation[]): Evaluation {
  const mean = (key: keyof Evaluation): number =>
    evaluations.reduce((sum, each) => sum + each[key], 0) / evaluations.length;
  return { reward: mean('reward'), landed: mean('landed') };
}

/** `evaluations` must be in the population's order, whatever order they were worked out in. */
export function nextGeneration(training: Training, evaluations: Evaluation[]): Training {
  const elite = populationOf(training)
    .map((weights, index) => {
      const evaluation = evaluations[index];
      if (!evaluation) throw new Error(`Candidate ${index} has not been evaluated.`);
      return { weights, reward: evaluation.reward };
    })
    .sort((a, b) => b.reward - a.reward)
    .slice(0, ELITE);

  // The best counts 16 times, the next 15, and so on.
  const votes = (ELITE * (ELITE + 1)) / 2;
  const overElite = (i: number, of: (weight: number) => number): number =>
    elite.reduce((sum, { weights }, rank) => sum + (ELITE - rank) * of(weights[i] ?? 0), 0) / votes;

  return {
    seed: training.seed,
    generation: training.generation + 1,
    mean: training.mean.map((_, i) =>
      roundTo(
        overElite(i, (weight) => weight),
        PRECISION,
      ),
    ),
    variance: training.variance.map((variance, i) => {
      const mean = training.mean[i] ?? 0;
      const ofElite = overElite(i, (weight) => (weight - mean) * (weight - mean));
      return lerp(variance, ofElite, VARIANCE_RATE);
    }),
  };
}

/** A whole generation on one thread. */
export function runGeneration(
  environment: Environment,
  training: Training,
): { training: Training; average: Evaluation } {
  const sites = sitesOf(environment, training);
  const evaluations = populationOf(training).map((each) => evaluate(environment, each, sites));
  return { training: nextGeneration(training, evaluations), average: averageOf(evaluations) };
}

/** Close to a standard normal distribution, without the logarithm that an exact one needs. */
function bellCurve(random: Random): number {
  return random.between(-1, 1) + random.between(-1, 1) + random.between(-1, 1);
}
