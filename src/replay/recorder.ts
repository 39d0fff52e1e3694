// The recorder: steps a flight, and keeps its commands and a sample of its states.

import { quantise } from '../sim/command.ts';
import { createFlight, type Flight } from '../sim/flight.ts';
import { commandsOf } from '../sim/fly.ts';
import { magnitude, shortestWay } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';
import { stepFlight } from '../sim/step.ts';
import type { Pilot, PilotCommand, Telemetry } from '../sim/telemetry.ts';
import { appendCommand, type CommandLog } from './commands.ts';

/** Ticks from one kept state to the next. The real lander moves slowly, for a long time. */
const INTERVALS = { flat: 6, round: 12, coast: 300 };
/** Above this, a lander with its engine off and hardly turning is on a long coast. */
const COAST_ALTITUDE = 2000;
const COAST_SPIN = 1;
/** Nearer than this to another craft, in metres, every small move shows. */
const NEAR_OTHER = 500;
/** After this many states, even a burn is sampled like a coast, which bounds a recording's size. */
const MAX_DENSE_STATES = 30_000;

export interface Recorder {
  readonly flight: Flight;
  readonly commands: CommandLog;
  readonly states: Telemetry[];
  /** Set it once a program has flown any part, or the game has been slowed. */
  assisted: boolean;
  /** Advances the flight by one step. Once it has ended, this does nothing. */
  step: (command: PilotCommand) => void;
}

export function createRecorder(setup: Setup): Recorder {
  const sampler = createSampler(setup);
  function step(command: PilotCommand): void {
    if (sampler.flight.telemetry.status !== 'flying') return;
    const { throttle, turn } = command;
    appendCommand(sampler.commands, quantise(setup.thrusters ? command : { throttle, turn }));
    sampler.step(command);
  }
  return { ...sampler, step };
}

/** A recorder that keeps the states alone, for a flight whose commands are already held. */
export function createSampler(setup: Setup): Recorder {
  const flight = createFlight(setup);
  const states = [flight.telemetry];
  const denseInterval = setup.params.radius > 0 ? INTERVALS.round : INTERVALS.flat;

  function step(command: PilotCommand): void {
    if (flight.telemetry.status !== 'flying') return;
    const before = flight.telemetry;
    stepFlight(flight, command);

    const now = flight.telemetry;
    const sparse = isQuiet(now, setup) || states.length > MAX_DENSE_STATES;
    // Without the last quiet state, a lift-off or a burn would seem to creep in seconds early.
    const hasWoken = setup.other && !sparse && isQuiet(before, setup);
    if (hasWoken && states.at(-1)?.tick !== before.tick) states.push(before);
    const interval = sparse ? INTERVALS.coast : denseInterval;
    if (now.tick % interval === 0 || now.tick === flight.touchdown?.tick) states.push(now);
  }

  return { flight, commands: [], states, assisted: false, step };
}

/** A whole flight by a pilot, which makes it assisted. */
export function recordFlight(setup: Setup, pilot: Pilot, maxTime: number): Recorder {
  return runToEnd(recordInSlices(setup, pilot, maxTime));
}

/** The same as a generator, which yields after each second of flight. */
export function* recordInSlices(
  setup: Setup,
  pilot: Pilot,
  maxTime: number,
): Generator<void, Recorder> {
  const recorder = createRecorder(setup);
  recorder.assisted = true;
  for (const command of commandsOf(pilot, recorder.flight, maxTime)) {
    recorder.step(command);
    if (recorder.flight.telemetry.tick % STEPS_PER_SECOND === 0) yield;
  }
  return recorder;
}

/** Runs a generator to its end without pausing, and returns its result. */
export function runToEnd<Result>(slices: Iterator<unknown, Result>): Result {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

function isQuiet(now: Telemetry, { terrain }: Setup): boolean {
  const { other } = now;
  if (!other) return isCoasting(now);
  if (now.resting) return true;
  const range = magnitude(shortestWay(now.x, other.x, terrain.width), other.height - now.height);
  return isCoasting(now) && !now.push && !now.side && range > NEAR_OTHER;
}

function isCoasting({ throttle, altitude, spin }: Telemetry): boolean {
  return throttle === 0 && altitude > COAST_ALTITUDE && Math.abs(spin) < COAST_SPIN;
}
