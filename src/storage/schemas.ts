// The schemas that stored progress must pass, whether it comes from the browser or from a file.

import * as v from 'valibot';
import { cleanCallSign } from '../progress/friends.ts';
import type { FlightResult } from '../progress/records.ts';
import { checkContainer } from '../replay/link-container.ts';
import { integerIn, numberIn } from '../replay/validate.ts';
import { MAX_SEED } from '../sim/random.ts';
import { REASONS } from '../sim/telemetry.ts';

const TIME_DIGITS = 14;
/** Far above any real figure, and low enough that totals stay finite. */
const MAX_AMOUNT = 1e12;

const amount = numberIn([0, MAX_AMOUNT]);
const time = numberIn([0, 10 ** TIME_DIGITS - 1]);
const seed = integerIn([0, MAX_SEED]);
const stars = v.strictTuple([v.boolean(), v.boolean(), v.boolean()]);
const link = v.pipe(v.string(), v.check(isIntact, 'is cut off or altered'));

export const resultSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\d{14}-[\da-f]{8}$/)),
  mission: v.pipe(v.string(), v.nonEmpty()),
  seed,
  leg: integerIn([1, MAX_AMOUNT]),
  at: time,
  began: v.optional(time),
  status: v.picklist(['flying', 'landed', 'crashed']),
  reason: v.nullable(v.picklist(REASONS)),
  score: amount,
  stars,
  seconds: amount,
  time: v.optional(amount),
  wings: v.optional(v.boolean()),
  fuelUsed: amount,
  assisted: v.boolean(),
  custom: v.boolean(),
});

export const recordingSchema = v.object({
  link,
  /** The player asked that it never be dropped. */
  kept: v.boolean(),
});

export type StoredRecording = v.InferOutput<typeof recordingSchema>;

export const bestRunSchema = v.object({
  score: amount,
  legs: integerIn([0, MAX_AMOUNT]),
  at: time,
});

const best = v.object({ flightId: v.string(), score: v.number(), ground: v.string() });

export const recordsSchema = v.object({
  totals: v.object({ flights: v.number(), landings: v.number(), seconds: v.number() }),
  missions: v.map(v.string(), v.object({ best, stars })),
  daily: v.map(v.number(), best),
  ghosts: v.map(v.string(), best),
  /** An older release leaves this out. */
  times: v.optional(
    v.map(
      v.string(),
      v.object({
        flightId: v.string(),
        time: v.number(),
        isRough: v.boolean(),
        stars,
        wings: v.boolean(),
      }),
    ),
  ),
  /** The flights that have a recording which the player has not asked to keep. */
  unkept: v.set(v.string()),
});

export const friendSchema = v.object({
  ground: v.string(),
  link,
  by: v.pipe(v.string(), v.transform(cleanCallSign)),
  time: amount,
});

export const runSchema = v.object({
  seed,
  leg: integerIn([1, 1e6]),
  fuel: numberIn([0, 100]),
  score: amount,
});

export const savedFlightSchema = v.pipe(
  v.object({
    mission: v.string(),
    run: v.nullable(runSchema),
    seconds: amount,
    goalsMet: v.optional(amount),
    began: v.optional(time),
    at: time,
    saveId: v.string(),
    address: v.nullable(v.string()),
    // It can be long, so it is checked only when the flight is resumed.
    script: v.looseObject({}),
    choices: v.array(v.strictTuple([amount, v.string()])),
    lever: v.nullable(numberIn([0, 1])),
  }),
  // Version 2 was first written without `began`.
  v.transform((flight) => ({ ...flight, began: flight.began ?? flight.at })),
);

export const unloggedSchema = v.array(
  v.object({
    result: resultSchema,
    link: v.union([v.literal(''), link]),
    run: v.nullable(bestRunSchema),
  }),
);

/** Ids sort by time, and their random end tells apart those from different tabs and devices. */
export function newId(at: number): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${timeDigits(at)}-${random.toString(16).padStart(8, '0')}`;
}

export function isIdOfItsTime({ id, at }: FlightResult): boolean {
  return id.startsWith(timeDigits(at));
}

function timeDigits(at: number): string {
  return String(Math.floor(at)).padStart(TIME_DIGITS, '0');
}

function isIntact(code: string): boolean {
  try {
    checkContainer(code);
    return true;
  } catch {
    return false;
  }
}
