// What a player is in the middle of: a Classic run, and a long flight that was left in the air.

import type { Run } from '../rules/run.ts';
import { MAX_SEED } from '../sim/random.ts';
import { createSlot } from './local.ts';

export const savedRun = createSlot<Run>('run', ({ seed, leg, fuel, score }) => {
  const whole = isWithin(seed, 0, MAX_SEED) && isWithin(leg, 1, 1e6) && (seed + leg) % 1 === 0;
  return whole && isWithin(fuel, 0, 100) && isWithin(score, 0, Infinity)
    ? { seed, leg, fuel, score }
    : null;
});

export interface SavedFlight {
  /** The flight so far, as the code of a link. */
  link: string;
  /** Who had the controls. */
  mode: string;
}

export const savedFlight = createSlot<SavedFlight>('flight', ({ link, mode }) =>
  typeof link === 'string' && typeof mode === 'string' ? { link, mode } : null,
);

function isWithin(value: unknown, low: number, high: number): value is number {
  return typeof value === 'number' && value >= low && value <= high;
}
