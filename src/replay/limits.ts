// Size limits for files and links, which are untrusted. Each is far above any real flight.

import { MAX_FLIGHT_SECONDS } from '../sim/limits.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import { InputError } from './errors.ts';

export const MAX_FILE_BYTES = 50_000_000;
/** The longest address that Chromium opens. */
export const MAX_LINK_LENGTH = 2_000_000;
export const MAX_TICKS = MAX_FLIGHT_SECONDS * STEPS_PER_SECOND;
/** Over four hours of a new command on every tick. */
const MAX_RUNS = 1_000_000;

/** Refuses a flight of too many ticks, or of too many runs of one command. */
export function checkLength(ticks: number, runs: number): void {
  if (ticks > MAX_TICKS) {
    throw new InputError(
      'too-long',
      `The flight is too long: the limit is ${MAX_FLIGHT_SECONDS} s.`,
    );
  }
  if (runs > MAX_RUNS) {
    throw new InputError('too-long', `The flight is too long: the limit is ${MAX_RUNS} commands.`);
  }
}
