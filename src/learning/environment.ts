// The environment for reinforcement learning, with Gymnasium's `reset` and `step`. The trainer, the
// package and Python all use this one. docs/pilots/training.md describes it.

import { didYouMean } from '../experiments/suggest.ts';
import type { Mission } from '../modes/mode.ts';
import { findMission, MISSIONS, RUN_MISSION } from '../modes/modes.ts';
import { quote } from '../replay/errors.ts';
import { createRecorder } from '../replay/recorder.ts';
import { recordingOf, type Recording } from '../replay/recording.ts';
import type { Command } from '../sim/command.ts';
import { createFlight, type Flight } from '../sim/flight.ts';
import { isOver } from '../sim/fly.ts';
import { MAX_SEED } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import { stepFlight } from '../sim/step.ts';
import { commandOf, observe, TICKS_PER_ACTION } from './observation.ts';
import {
  DEFAULT_WEIGHTS,
  landingBonus,
  potentialOf,
  TIME_LIMIT,
  type RewardWeights,
} from './reward.ts';

export interface EnvironmentOptions {
  /** A mission's id, or anything that turns a seed into a setup. Left out, it is Classic. */
  mission?: string | Pick<Mission, 'id' | 'setup'>;
  reward?: Partial<RewardWeights>;
}

export interface StepResult {
  observation: number[];
  reward: number;
  /** It has landed or crashed. */
  terminated: boolean;
  /** It was still flying at the time limit. */
  truncated: boolean;
}

export interface Environment {
  /** The flight since the last reset. Before the first, it is seed 1's. */
  readonly flight: Flight;
  /** Starts that seed's flight, and returns its first observation. */
  reset: (seed: number) => number[];
  /** Holds `[throttle, turn]` for a tenth of a second. Once the flight is over, this earns 0. */
  step: (action: readonly number[]) => StepResult;
  /** The flight so far, to save and watch. */
  recording: () => Recording;
}

/** The environment was asked for something that it cannot do. The message says what. */
export class EnvironmentError extends Error {
  override readonly name = 'EnvironmentError';
}

export function createEnvironment(options: EnvironmentOptions = {}): Environment {
  const mission = missionFrom(options.mission ?? RUN_MISSION);
  const weights = weightsFrom(options.reward ?? {});
  // Recording costs as much as flying, so only the commands are kept until a recording is wanted.
  let commands: Command[] = [];

  function start(seed: number): Flight {
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
      throw new EnvironmentError(`A seed must be a whole number from 0 to ${MAX_SEED}.`);
    }
    const setup = mission.setup(seed);
    const obstacle = obstacleToLearning(setup);
    if (obstacle) {
      throw new EnvironmentError(
        `Cannot train on ${quote(mission.id)}: it has ${obstacle}. Choose one landing on flat ground, such as classic.`,
      );
    }
    return createFlight(setup);
  }

  function reset(seed: number): number[] {
    environment.flight = start(seed);
    commands = [];
    return observe(environment.flight);
  }

  function step(action: readonly number[]): StepResult {
    if (action?.length !== 2 || !Number.isFinite(action[0]) || !Number.isFinite(action[1])) {
      throw new EnvironmentError('An action must be two finite numbers: [throttle, turn].');
    }
    const { flight } = environment;
    let reward = 0;
    if (!isOver(flight, TIME_LIMIT)) {
      const command = commandOf(action);
      const before = potentialOf(flight);
      commands.push(command);
      hold(command, flight, stepFlight);
      reward = potentialOf(flight) - before + landingBonus(flight, weights);
    }
    const terminated = flight.state === 'ended';
    const truncated = !terminated && isOver(flight, TIME_LIMIT);
    return { observation: observe(flight), reward, terminated, truncated };
  }

  function recording(): Recording {
    const recorder = createRecorder(environment.flight.setup);
    for (const command of commands) hold(command, recorder.flight, () => recorder.step(command));
    return recordingOf({ ...recorder, assisted: true });
  }

  const environment = { flight: start(1), reset, step, recording };
  return environment;
}

/** What rules a setup out, if anything. The observation and the reward know of one flat landing only. */
function obstacleToLearning({ goals, params }: Setup): 'a round world' | 'goals' | null {
  if (params.radius > 0) return 'a round world';
  return goals ? 'goals' : null;
}

/** A lander that has touched down has no more to decide, so the same action sees it settle. */
function hold(command: Command, flight: Flight, step: typeof stepFlight): void {
  for (let tick = 0; tick < TICKS_PER_ACTION || flight.state === 'settling'; tick++) {
    step(flight, command);
  }
}

function missionFrom(
  given: NonNullable<EnvironmentOptions['mission']>,
): Pick<Mission, 'id' | 'setup'> {
  if (typeof given !== 'string') return given;
  const mission = findMission(given);
  if (mission) return mission;
  const ids = MISSIONS.map(({ id }) => id);
  throw new EnvironmentError(`Unknown mission ${quote(given)}.${didYouMean(given, ids)}`);
}

function weightsFrom(given: Partial<RewardWeights>): RewardWeights {
  const weights = { ...DEFAULT_WEIGHTS };
  for (const [name, weight] of Object.entries(given)) {
    if (!Object.hasOwn(weights, name)) {
      throw new EnvironmentError(`The reward has softness, fuel and time, and no ${quote(name)}.`);
    }
    if (weight === undefined) continue;
    if (!Number.isFinite(weight) || weight < 0 || weight > 1) {
      throw new EnvironmentError(`The reward's ${name} must be a number from 0 to 1.`);
    }
    weights[name as keyof RewardWeights] = weight;
  }
  return weights;
}
