// `apollo11 train`: trains a network from random weights, and writes it as a pilot file.

import { createEnvironment } from '../../learning/environment.ts';
import { formatPilot } from '../../learning/pilot-file.ts';
import {
  evaluate,
  GENERATIONS,
  hasManySites,
  runGeneration,
  startTraining,
  type Evaluation,
} from '../../learning/trainer.ts';
import { MAX_SEED } from '../../sim/random.ts';
import { numberOption, textOption } from '../arguments.ts';
import { UsageError } from '../errors.ts';
import { refuseToOverwrite, writeFile } from '../files.ts';
import { MISSION_NOTE, SET_NOTES } from '../flight-options.ts';
import { chooseEnvironment, LEARNING_OPTIONS } from '../learning-options.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';

const MAX_GENERATIONS = 100_000;
/** Seeds from 1, which training never uses. */
const TEST_FLIGHTS = 500;

export const trainCommand: Subcommand = {
  name: 'train',
  summary: 'Train a pilot from random weights, and save it',
  operands: ['[<mission>]'],
  options: {
    out: { value: 'FILE', help: 'Where to save the pilot. This is required' },
    seed: { value: 'N', help: 'Which random weights and sites (default: 1)' },
    generations: { value: 'N', help: `How long to train (default: ${GENERATIONS})` },
    ...LEARNING_OPTIONS,
    ...JSON_OPTION,
  },
  notes: [MISSION_NOTE, '', ...SET_NOTES],
  examples: ['--out pilot.mjs', 'apollo11-1 --softness 1 --time 0 --out gentle.mjs'],

  async run(given) {
    const seed = numberOption(given, 'seed', [0, MAX_SEED]) ?? 1;
    const generations = numberOption(given, 'generations', [1, MAX_GENERATIONS]) ?? GENERATIONS;
    const chosen = await chooseEnvironment(given);
    const environment = createEnvironment(chosen);
    const out = textOption(given, 'out');
    if (!out) throw new UsageError('train needs a file to save the pilot in: --out pilot.mjs.');
    refuseToOverwrite(chosen.files, out);
    // Appending nothing shows that the file can be written, before any work, and keeps what is in it.
    writeFile(out, '', 'a');

    let training = startTraining(seed);
    const curve: Evaluation[] = [];
    while (training.generation < generations) {
      const result = runGeneration(environment, training);
      training = result.training;
      curve.push(result.average);
      if (!given.options.has('json')) showProgress(curve.length, generations, result.average);
    }
    writeFile(out, formatPilot(training.mean));

    const flights = hasManySites(environment) ? TEST_FLIGHTS : 1;
    const sites = Array.from({ length: flights }, (_, index) => index + 1);
    const { landed: rate, reward } = evaluate(environment, training.mean, sites);
    const landed = Math.round(rate * flights);
    const once = landed ? 'lands' : 'does not land';
    const outcome = flights > 1 ? `lands on ${landed} of ${flights} unseen sites` : once;
    const mission = environment.flight.setup.mission;
    return {
      json: { mission, seed, generations, flights, landed, rate, reward, curve },
      lines: [
        `${chosen.mission.id}: the pilot ${outcome}.`,
        ...(landed === 0 ? ['Try more --generations, or another --seed.'] : []),
        `Saved to ${out}`,
      ],
    };
  },
};

function showProgress(done: number, total: number, { reward, landed }: Evaluation): void {
  const padded = (value: number): string => String(Math.round(value)).padStart(4);
  process.stderr.write(
    `Generation ${padded(done)} of ${total}   reward ${padded(reward)}   landed ${padded(100 * landed)} %\n`,
  );
}
