// A trial is one flight by a pilot, and the judgement of it: by its exercise's test, or else by
// whether it landed.

import { createRecorder } from '../replay/recorder.ts';
import { scriptOf, type Script } from '../replay/recording.ts';
import { fuelBurned } from '../scoring/score.ts';
import { timeOf } from '../scoring/targets.ts';
import { createFlight, type Flight } from '../sim/flight.ts';
import { commandsOf } from '../sim/fly.ts';
import { hashFlight } from '../sim/hash.ts';
import type { Setup } from '../sim/setup.ts';
import { stepFlight } from '../sim/step.ts';
import type { Pilot, Reason } from '../sim/telemetry.ts';
import { findExercise, type Exercise } from './exercises.ts';

/** How many sites a test has, and how many of them must go well. */
export const TEST = { sites: 100, toPass: 95 };

export interface Trial {
  /** Null if it did the job. `strayed` is a reading that was not held. */
  failure: Reason | 'time-out' | 'strayed' | null;
  /** The held reading at its furthest from the value asked for, if that was too far. */
  stray: { time: number; value: number } | null;
  /** Null if it did not land. */
  seconds: number | null;
  fuelUsed: number;
  hash: string;
  /** Only if it was asked for. */
  script?: Script;
}

/** The same pilot, told only what the exercise tells. */
export function briefed(pilot: Pilot, missionId: string): Pilot {
  const brief = findExercise(missionId)?.brief;
  return brief ? (briefing) => pilot(brief(briefing)) : pilot;
}

/** It yields after each step. */
export function* flyTrial(
  setup: Setup,
  pilot: Pilot,
  maxTime: number,
  keepsScript = false,
): Generator<void, Trial> {
  const exercise = findExercise(setup.mission);
  const recorder = keepsScript ? createRecorder(setup) : null;
  const flight = recorder?.flight ?? createFlight(setup);
  let stray: Trial['stray'] = null;
  for (const command of commandsOf(briefed(pilot, setup.mission), flight, maxTime)) {
    if (recorder) recorder.step(command);
    else stepFlight(flight, command);
    if (exercise) stray = worstStray(exercise, flight, stray);
    yield;
  }
  return {
    failure: failureOf(exercise, flight) ?? (stray && 'strayed'),
    stray,
    seconds: timeOf(flight),
    fuelUsed: fuelBurned(flight),
    hash: hashFlight(flight),
    ...(recorder && { script: { ...scriptOf(recorder), assisted: true } }),
  };
}

function worstStray({ hold }: Exercise, flight: Flight, worst: Trial['stray']): Trial['stray'] {
  if (!hold || flight.touchdown) return worst;
  const { time, [hold.reading]: value } = flight.telemetry;
  const toBeat = worst ? Math.abs(worst.value - hold.value) : hold.within;
  return time >= hold.from && Math.abs(value - hold.value) > toBeat ? { time, value } : worst;
}

function failureOf(exercise: Exercise | undefined, { telemetry }: Flight): Trial['failure'] {
  const { status, reason, time } = telemetry;
  if (status === 'crashed') return reason;
  if (status === 'flying') return exercise?.endsAloft ? null : 'time-out';
  // Landing early is no way to get out of holding a reading.
  return exercise?.endsAloft || time < (exercise?.hold?.from ?? 0) ? 'strayed' : null;
}
