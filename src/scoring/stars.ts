// A mission's three stars: finish it; fly it well, as its task understands that; burn no more than par.

import type { Flight } from '../sim/flight.ts';
import { startsAtRest, type Setup } from '../sim/setup.ts';
import { fuelBurned, accuracyOf } from './score.ts';

/** Soft is a sink of no more than this, in metres a second. */
export const SOFT_SINK = 1.2;
/** Centred is within this share of the way from the pad's centre to its edge. */
const CENTRED_SHARE = 0.25;
/** The same for a gate, as a percent. */
const GATE_PERCENT = 50;
/** A rescue is prompt if it takes no more than this share of its time. */
const PROMPT_SHARE = 0.75;

export type Stars = [boolean, boolean, boolean];

/** One thing that the second star asks. It is met when the value is no more than the limit. */
export interface Precision {
  kind: 'soft' | 'centred' | 'all-soft' | 'prompt' | 'gates';
  value: number;
  limit: number;
}

/** The second and third are earned apart. Where there is no par, any landing beats it. */
export function starsOf({ par }: { par?: number }, flight: Flight): Stars {
  if (flight.telemetry.status !== 'landed' || !flight.touchdown) return [false, false, false];
  return [
    true,
    precisionOf(flight).every(({ value, limit }) => value <= limit),
    fuelBurned(flight) <= (par ?? Infinity),
  ];
}

/** The main thing that the second star asks, which is known before the flight. */
export function precisionAsked(setup: Setup): Omit<Precision, 'value'> {
  const task = taskOf(setup);
  if (task === 'pass') return { kind: 'gates', limit: GATE_PERCENT };
  if (task === 'rescue') return { kind: 'prompt', limit: PROMPT_SHARE * (setup.deadline ?? 0) };
  return { kind: task === 'tour' || task === 'cargo' ? 'all-soft' : 'soft', limit: SOFT_SINK };
}

export function precisionOf(flight: Flight): Precision[] {
  const asked = precisionAsked(flight.setup);
  const { vy, time } = flight.touchdown ?? flight.telemetry;
  if (asked.kind === 'gates') return [{ ...asked, value: 100 * flight.widestGate }];
  if (asked.kind === 'prompt') return [{ ...asked, value: time }];
  if (asked.kind === 'all-soft') return [{ ...asked, value: flight.hardestSink }];
  const { miss, radius } = accuracyOf(flight);
  return [
    { ...asked, value: -vy },
    { kind: 'centred', value: miss, limit: CENTRED_SHARE * radius },
  ];
}

/** The kind of job that a setup asks for. It is read from the goals, so a player's own site has one too. */
export type Task = 'land' | 'hop' | 'tour' | 'cargo' | 'rescue' | 'pass' | 'dock';

export function taskOf(setup: Setup): Task {
  const { goals = [], deadline } = setup;
  const has = (kind: string): boolean => goals.some((goal) => goal.kind === kind);
  if (has('dock')) return 'dock';
  if (has('gate')) return 'pass';
  if (deadline !== undefined) return 'rescue';
  if (has('load')) return 'cargo';
  if (goals.length > 1) return 'tour';
  return startsAtRest(setup) ? 'hop' : 'land';
}
