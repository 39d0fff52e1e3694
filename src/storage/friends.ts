// Keeps the friends' tables free of copies and of the player's own flights. One flight can be
// written as many links, so links are told apart by flying them: see scoring/ranking.ts.

import { isCustom } from '../modes/modes.ts';
import { delay, inSlices } from '../platform/slices.ts';
import type { FriendsFlight } from '../progress/friends.ts';
import { groundOf, type FlightResult } from '../progress/records.ts';
import { InputError } from '../replay/errors.ts';
import { decodeLink } from '../replay/link.ts';
import type { Recorder } from '../replay/recorder.ts';
import { resimulateInSlices } from '../replay/resimulate.ts';
import { fuelBurned } from '../scoring/score.ts';
import { timeOf } from '../scoring/targets.ts';
import { hashFlight } from '../sim/hash.ts';
import type { Logbook } from './logbook.ts';

/** Seconds. No lander takes longer to settle. */
const MAX_SETTLING = 1;

/** Null for a link that cannot be flown. */
export async function flyStoredLink(
  link: string,
  signal = new AbortController().signal,
): Promise<Recorder | null> {
  // Many short flights in a row would add up to one long task.
  await delay(0);
  try {
    return await inSlices(resimulateInSlices(decodeLink(link)), signal);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Null unless it is a landing that is neither assisted nor custom. */
export function fairTimeOf({ flight, assisted }: Recorder): number | null {
  return assisted || isCustom(flight.setup) ? null : timeOf(flight);
}

/** Whether a flight that was opened is in the player's logbook. If not, a fair landing joins its table. */
export async function receiveFlight(
  logbook: Logbook,
  flown: Recorder,
  { link, by }: Pick<FriendsFlight, 'link' | 'by'>,
): Promise<{ isOwn: boolean }> {
  const { setup, telemetry } = flown.flight;
  const asLong = await logbook.find(({ seconds }) => seconds === telemetry.time);
  const isOwn = await isAmong(logbook, asLong, flown);
  const [ground, time] = [groundOf(setup), fairTimeOf(flown)];
  if (isOwn || time === null || link === '') return { isOwn };

  const sent = { ground, link, by, time };
  for (const row of await friendsOn(logbook, ground))
    if (row.time === time && (await isSameFlight(row.link, flown))) sent.link = row.link;
  await logbook.addFriends([sent]);
  return { isOwn };
}

export async function friendsOn(logbook: Logbook, ground: string): Promise<FriendsFlight[]> {
  return withoutOwn(logbook, await logbook.friends(ground));
}

/** Also removes the player's own from the logbook. An older release stored some, and an import can reveal more. */
export async function withoutOwn(
  logbook: Logbook,
  rows: FriendsFlight[],
): Promise<FriendsFlight[]> {
  if (rows.length === 0) return rows;
  const landings = new Map(rows.map(({ ground }) => [ground, [] as FlightResult[]]));
  for (const result of await logbook.find(({ status }) => status === 'landed'))
    landings.get(groundOf(result))?.push(result);

  const own = new Set<FriendsFlight>();
  for (const row of rows) {
    const alike = landings.get(row.ground)?.filter((result) => couldHaveTime(result, row.time));
    const flown = alike?.length && (await flyStoredLink(row.link));
    if (flown && (await isAmong(logbook, alike, flown))) own.add(row);
  }
  if (own.size > 0) await logbook.removeFriends([...own]);
  return rows.filter((row) => !own.has(row));
}

/** A result that was never timed exactly has only its length, which includes its settling. */
function couldHaveTime({ seconds, time = seconds }: FlightResult, wanted: number): boolean {
  return time === wanted || (seconds - time < 0.01 && Math.abs(seconds - wanted) < MAX_SETTLING);
}

async function isAmong(
  logbook: Logbook,
  results: FlightResult[],
  flown: Recorder,
): Promise<boolean> {
  const { flight, assisted } = flown;
  for (const result of results) {
    const isAlike =
      groundOf(result) === groundOf(flight.setup) &&
      result.assisted === assisted &&
      result.seconds === flight.telemetry.time &&
      result.fuelUsed === fuelBurned(flight);
    if (!isAlike) continue;
    // Once its recording has been dropped, the same length and the same fuel to the last bit must do.
    const link = await logbook.recordingOf(result.id);
    if (link === null || (await isSameFlight(link, flown))) return true;
  }
  return false;
}

async function isSameFlight(link: string, { flight }: Recorder): Promise<boolean> {
  const other = await flyStoredLink(link);
  return other !== null && hashFlight(other.flight) === hashFlight(flight);
}
