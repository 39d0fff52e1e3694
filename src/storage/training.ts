// The latest training, so that a race or a reload does not lose what it has learned.

import * as v from 'valibot';
import { WEIGHT_COUNT } from '../learning/network.ts';
import type { RewardWeights } from '../learning/reward.ts';
import type { Training } from '../learning/trainer.ts';
import type { Item, LocalStore } from './local.ts';

export interface TrainingRun {
  training: Training;
  reward: RewardWeights;
  /** The share of each generation's flights that landed. */
  curve: number[];
}

export function openTrainingRun(local: LocalStore): Item<TrainingRun> {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
  const forEachWeight = (least: number): v.GenericSchema<number[]> =>
    v.pipe(v.array(v.pipe(v.number(), v.minValue(least))), v.length(WEIGHT_COUNT));
  return local.item(
    'training',
    v.object({
      training: v.object({
        seed: count,
        generation: count,
        mean: forEachWeight(-Infinity),
        variance: forEachWeight(0),
      }),
      reward: v.object({ softness: share, fuel: share, time: share }),
      curve: v.array(share),
    }),
  );
}
