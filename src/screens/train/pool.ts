// A worker pool, which scores a generation off the page's thread.

import type { Weights } from '../../learning/network.ts';
import type { RewardWeights } from '../../learning/reward.ts';
import type { Evaluation } from '../../learning/trainer.ts';
import { clamp } from '../../sim/maths.ts';
import ScoreWorker from './score-worker.ts?worker';

const MOST_WORKERS = 4;

export interface Batch {
  reward: RewardWeights;
  candidates: Weights[];
  sites: number[];
}

/** It takes one batch at a time, and answers in the candidates' order. `signal` ends its workers. */
export function createPool(signal: AbortSignal): (batch: Batch) => Promise<Evaluation[]> {
  // One core is left for the picture.
  const length = clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS);
  const workers = Array.from({ length }, () => new ScoreWorker());
  signal.addEventListener('abort', () => workers.forEach((worker) => worker.terminate()));

  return async (batch) => {
    const size = Math.ceil(batch.candidates.length / length);
    const shares = workers.map(
      (worker, index) =>
        new Promise<Evaluation[]>((resolve, reject) => {
          worker.onmessage = ({ data }: MessageEvent<Evaluation[]>) => resolve(data);
          worker.onerror = (event) => (event.preventDefault(), reject(new Error(event.message)));
          const candidates = batch.candidates.slice(index * size, (index + 1) * size);
          worker.postMessage({ ...batch, candidates });
        }),
    );
    return (await Promise.all(shares)).flat();
  };
}
