// What the logbook says of one flight, and the checks that it must pass to be believed.

import * as v from 'valibot';
import { REASONS } from '../replay/file-schema.ts';
import { unseal } from '../replay/link-envelope.ts';
import { integerIn, numberIn } from '../replay/validate.ts';
import { MAX_SEED } from '../sim/random.ts';
import type { Reason, Status } from '../sim/telemetry.ts';

/** Of the database and of the exported file. It must rise whenever the links' version does. */
export const LOGBOOK_VERSION = 1;

export type Stars = [boolean, boolean, boolean];

export interface Entry {
  mission: string;
  seed: number;
  leg: number;
  /** When the flight ended, in milliseconds since 1970. */
  at: number;
  status: Status;
  reason: Reason | null;
  score: number;
  stars: Stars;
  seconds: number;
  fuelUsed: number;
  assisted: boolean;
  custom: boolean;
  /** The recording, as a link's code. Empty if the flight was too long to have one. */
  link: string;
}

export interface StoredFlight extends Omit<Entry, 'link'> {
  id: string;
}

export interface BestRun {
  score: number;
  legs: number;
  at: number;
}

const TIME_DIGITS = 14;
/** Far above any real figure, and low enough that totals stay finite. */
const MAX_AMOUNT = 1e12;

const amount = numberIn([0, MAX_AMOUNT]);
const time = numberIn([0, 10 ** TIME_DIGITS - 1]);

export const starsSchema = v.strictTuple([v.boolean(), v.boolean(), v.boolean()]);

export const flightSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\d{14}-[\da-f]{8}$/)),
  mission: v.pipe(v.string(), v.nonEmpty()),
  seed: integerIn([0, MAX_SEED]),
  leg: integerIn([1, MAX_AMOUNT]),
  at: time,
  status: v.picklist(['flying', 'landed', 'crashed']),
  reason: v.nullable(v.enum(REASONS)),
  score: amount,
  stars: starsSchema,
  seconds: amount,
  fuelUsed: amount,
  assisted: v.boolean(),
  custom: v.boolean(),
});

export const recordingSchema = v.object({
  link: v.pipe(v.string(), v.check(isIntact, 'is cut off or altered')),
  /** The player asked that it never be dropped. */
  kept: v.boolean(),
});

export type StoredRecording = v.InferOutput<typeof recordingSchema>;

export const runSchema = v.object({ score: amount, legs: integerIn([0, MAX_AMOUNT]), at: time });

/** Ids sort by time, and their random end tells apart flights from different tabs and devices. */
export function newFlightId(at: number): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${timeDigits(at)}-${random.toString(16).padStart(8, '0')}`;
}

export function isIdOfItsTime({ id, at }: StoredFlight): boolean {
  return id.startsWith(timeDigits(at));
}

function timeDigits(at: number): string {
  return String(Math.floor(at)).padStart(TIME_DIGITS, '0');
}

function isIntact(link: string): boolean {
  try {
    unseal(link);
    return true;
  } catch {
    return false;
  }
}
