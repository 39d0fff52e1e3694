// A Web Worker that scores its share of a generation's candidates.

import { createEnvironment } from '../../learning/environment.ts';
import { evaluate } from '../../learning/trainer.ts';
import type { Batch } from './pool.ts';

addEventListener('message', ({ data: { reward, candidates, sites } }: MessageEvent<Batch>) => {
  const environment = createEnvironment({ reward });
  postMessage(candidates.map((weights) => evaluate(environment, weights, sites)));
});
