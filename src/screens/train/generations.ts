// Training as the player watches it. Workers score the next few generations while a swarm flies, and
// then wait for it to come down. So training stops when the page is hidden, as frames do.

import { createEnvironment } from '../../learning/environment.ts';
import {
  averageOf,
  GENERATIONS,
  nextGeneration,
  populationOf,
  sitesOf,
} from '../../learning/trainer.ts';
import type { TrainingRun } from '../../storage/training.ts';
import { createPool } from './pool.ts';

/** A swarm takes seconds to come down, and one generation is much like the next. */
const GENERATIONS_A_SWARM = 5;

export function isFinished({ training }: TrainingRun): boolean {
  return training.generation >= GENERATIONS;
}

/** Yields the run each time that there is a new swarm to show. `signal` ends its workers. */
export async function* trainOn(run: TrainingRun, signal: AbortSignal): AsyncGenerator<TrainingRun> {
  const score = createPool(signal);
  const environment = createEnvironment();
  while (!isFinished(run)) {
    const { training, reward, curve } = run;
    const sites = sitesOf(environment, training);
    const evaluations = await score({ reward, candidates: populationOf(training), sites });
    run = {
      training: nextGeneration(training, evaluations),
      reward,
      curve: [...curve, averageOf(evaluations).landed],
    };
    if (run.training.generation % GENERATIONS_A_SWARM === 0 || isFinished(run)) yield run;
  }
}
