// The options that `train` and `env` share: which mission, and what the reward is for.

import { applyOverrides, parseOverrides } from '../experiments/overrides.ts';
import type { EnvironmentOptions } from '../learning/environment.ts';
import { DEFAULT_WEIGHTS, type RewardWeights } from '../learning/reward.ts';
import { RUN_MISSION } from '../modes/modes.ts';
import { numberOption, type Arguments } from './arguments.ts';
import { chooseMission, LEG_OPTION, SET_OPTION } from './flight-options.ts';
import type { Option } from './subcommand.ts';

const weightOption = (name: keyof RewardWeights, what: string): Option => ({
  value: 'W',
  help: `How much ${what} counts, from 0 to 1 (default: ${DEFAULT_WEIGHTS[name]})`,
});

export const LEARNING_OPTIONS = {
  softness: weightOption('softness', 'a soft touchdown'),
  fuel: weightOption('fuel', 'saving fuel'),
  time: weightOption('time', 'landing soon'),
  ...LEG_OPTION,
  ...SET_OPTION,
};

export interface ChosenEnvironment extends EnvironmentOptions {
  mission: Exclude<EnvironmentOptions['mission'], string | undefined>;
  /** The files that it was read from, which no output may overwrite. */
  files: string[];
}

export async function chooseEnvironment(given: Arguments): Promise<ChosenEnvironment> {
  const [name = RUN_MISSION.id] = given.operands;
  const { mission, label, files } = await chooseMission({ ...given, operands: [name] });
  const overrides = parseOverrides(given.options.get('set') ?? []);
  const weight = (option: keyof RewardWeights): number | undefined =>
    numberOption(given, option, [0, 1], 'number');
  return {
    mission: {
      id: label?.title || mission.id,
      setup: (seed) => applyOverrides(mission.setup(seed), overrides),
    },
    reward: { softness: weight('softness'), fuel: weight('fuel'), time: weight('time') },
    files,
  };
}
