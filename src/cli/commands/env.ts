// `apollo11 env`: serves environments to another program, as one line of JSON each way.
// docs/pilots/training.md has the messages.

import { createInterface } from 'node:readline';
import {
  createEnvironment,
  EnvironmentError,
  type Environment,
  type EnvironmentOptions,
  type StepResult,
} from '../../learning/environment.ts';
import { OBSERVATION_LIMIT, SCALES } from '../../learning/observation.ts';
import { quote } from '../../replay/errors.ts';
import { formatRecording } from '../../replay/file.ts';
import { encodeLink } from '../../replay/link.ts';
import { UsageError } from '../errors.ts';
import { MISSION_NOTE, SET_NOTES } from '../flight-options.ts';
import { chooseEnvironment, LEARNING_OPTIONS } from '../learning-options.ts';
import type { Subcommand } from '../subcommand.ts';
import { print } from '../terminal.ts';

/** Each holds its ground in memory, so a slip of the finger must not ask for millions. */
const MAX_ENVIRONMENTS = 4096;

export const envCommand: Subcommand = {
  name: 'env',
  summary: 'Serve learning environments on standard input and output',
  operands: ['[<mission>]'],
  options: LEARNING_OPTIONS,
  notes: [
    'Each line is a JSON list with an item for each environment: a seed to reset it, or',
    '[throttle, turn] to step it. examples/apollo11_gym.py does this for Python.',
    '',
    MISSION_NOTE,
    '',
    ...SET_NOTES,
  ],
  examples: ['', 'apollo11-1 --fuel 1'],

  async run(given) {
    const options = await chooseEnvironment(given);
    // A mission that will not do is refused before the greeting.
    createEnvironment(options);
    const environments: Environment[] = [];
    await send({ observation: Object.keys(SCALES), limit: OBSERVATION_LIMIT });

    // The input ends when the other program closes it or dies, and so then does this one.
    let number = 0;
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      number++;
      if (line.trim() === '') continue;
      try {
        await send(answer(parse(line), environments, options));
      } catch (error) {
        if (!(error instanceof EnvironmentError)) throw error;
        throw new UsageError(`Line ${number}: ${error.message}`);
      }
    }
    return { json: null, lines: [] };
  },
};

function send(message: object): Promise<void> {
  return print([JSON.stringify(message)]);
}

function parse(line: string): unknown {
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(line.trim());
  } catch {
    throw new EnvironmentError(`${quote(line)} is not JSON.`);
  }
}

function answer(
  message: unknown,
  environments: Environment[],
  options: EnvironmentOptions,
): object {
  if (Array.isArray(message)) return advanceAll(message, environments, options);
  const index = (message as { save?: unknown } | null)?.save;
  if (typeof index !== 'number') {
    throw new EnvironmentError('A message must be a list of seeds and actions, or {"save": 0}.');
  }
  const recording = started(environments, index).recording();
  return { file: formatRecording(recording), link: `#/replay/${encodeLink(recording)}` };
}

function advanceAll(
  items: unknown[],
  environments: Environment[],
  options: EnvironmentOptions,
): object {
  if (items.length > MAX_ENVIRONMENTS) {
    throw new EnvironmentError(
      `There can be ${MAX_ENVIRONMENTS} environments, not ${items.length}.`,
    );
  }
  const results = items.map((item, index): StepResult => {
    // The environment checks each action and seed.
    if (typeof item !== 'number') return started(environments, index).step(item as number[]);
    const environment = (environments[index] ??= createEnvironment(options));
    return { observation: environment.reset(item), reward: 0, terminated: false, truncated: false };
  });
  return {
    observations: results.map(({ observation }) => observation),
    rewards: results.map(({ reward }) => reward),
    terminated: results.map(({ terminated }) => terminated),
    truncated: results.map(({ truncated }) => truncated),
    outcomes: results.map((_, index) => {
      const { reason, status } = started(environments, index).flight.telemetry;
      return reason ?? status;
    }),
  };
}

function started(environments: Environment[], index: number): Environment {
  const environment = environments[index];
  if (environment) return environment;
  throw new EnvironmentError(`Environment ${index} has not been reset. Send it a seed first.`);
}
