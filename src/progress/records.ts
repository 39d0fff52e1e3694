// The player's records: totals, bests, stars and the streak. The order in which flights are counted
// does not matter (it is commutative), which lets two logbooks merge.

import { dailySeed, dayOfSeed } from '../modes/calendar.ts';
import { MISSIONS, modeOf } from '../modes/modes.ts';
import type { Stars } from '../scoring/stars.ts';
import type { Reason, Status } from '../sim/telemetry.ts';

export const CAMPAIGN_MISSIONS = MISSIONS.filter(({ kind }) => kind === 'campaign');

/** Random courses never run out, so only those that were landed last keep a best time. */
export const MAX_RANDOM_COURSES = 100;

/** How one flight ended. */
export interface FlightResult {
  /** Ids sort by time. */
  id: string;
  mission: string;
  seed: number;
  leg: number;
  /** When the flight ended, in milliseconds since 1970. */
  at: number;
  /** When it lifted off. Only a daily that was paused over midnight needs to say. */
  began?: number;
  status: Status;
  reason: Reason | null;
  score: number;
  stars: Stars;
  /** The whole flight, with its settling. */
  seconds: number;
  /** Only for a landing that is flown for time: its time, and whether that beat the ace's. */
  time?: number;
  wings?: boolean;
  fuelUsed: number;
  assisted: boolean;
  custom: boolean;
}

export interface Best {
  flightId: string;
  score: number;
  /** Two flights with the same ground can be raced against each other. */
  ground: string;
}

/** The quickest landing on a ground, with all that has been earned there. */
export interface Quickest {
  flightId: string;
  time: number;
  /** True while `time` is only the flight's length, until a migration has timed it exactly. */
  isRough: boolean;
  stars: Stars;
  wings: boolean;
}

export interface BestRun {
  score: number;
  /** The sites landed. */
  legs: number;
  at: number;
}

// Maps, because a mission's id may come from a file and be something like __proto__.
export interface Records {
  totals: { flights: number; landings: number; seconds: number };
  /** Only missions that have been landed. */
  missions: Map<string, { best: Best; stars: Stars }>;
  /** By seed, for days whose daily or course was landed on that day. See `bestOfDay`. */
  daily: Map<number, Best>;
  /** By ground, for missions whose ground follows the seed. */
  ghosts: Map<string, Best>;
  /** By ground, for missions that are flown for time. Any day's daily has its own, as has its course. */
  times: Map<string, Quickest>;
  bestRun: BestRun | null;
}

export const NO_RECORDS: Records = {
  totals: { flights: 0, landings: 0, seconds: 0 },
  missions: new Map(),
  daily: new Map(),
  ghosts: new Map(),
  times: new Map(),
  bestRun: null,
};

export function withFlights(before: Records, flights: FlightResult[]): Records {
  const records = {
    totals: { ...before.totals },
    missions: new Map(before.missions),
    daily: new Map(before.daily),
    ghosts: new Map(before.ghosts),
    times: before.times,
    bestRun: before.bestRun,
  };
  for (const flight of flights) count(records, flight);
  return withTimes(records, flights);
}

/** It is idempotent, so a flight that is timed later can safely be counted again. */
export function withTimes(records: Records, flights: FlightResult[]): Records {
  const times = new Map(records.times);
  for (const flight of flights.filter(isTimed).sort((a, b) => a.at - b.at)) {
    const existing = times.get(groundOf(flight));
    // A map keeps its keys in the order that they were set, so this moves it to the end.
    times.delete(groundOf(flight));
    const next = {
      flightId: flight.id,
      time: flight.time ?? flight.seconds,
      isRough: flight.time === undefined,
    };
    const isKept =
      existing &&
      existing.flightId !== flight.id &&
      (existing.time - next.time || (existing.flightId < flight.id ? -1 : 1)) < 0;
    times.set(groundOf(flight), {
      ...(isKept ? existing : next),
      stars: existing ? eitherStars(existing.stars, flight.stars) : flight.stars,
      wings: Boolean(existing?.wings || flight.wings),
    });
  }
  const random = [...times.keys()].filter(isRandomCourse);
  for (const ground of random.slice(0, -MAX_RANDOM_COURSES)) times.delete(ground);
  return { ...records, times };
}

function isRandomCourse(ground: string): boolean {
  const [mission, seed] = ground.split('/');
  return mission === 'course' && dayOfSeed(Number(seed)) === null;
}

export function isTimed(flight: FlightResult): boolean {
  return setsRecords(flight) && modeOf(flight.mission).chases === 'time';
}

export function quickestOn({ times }: Records, flight: Ground): Quickest | undefined {
  return times.get(groundOf(flight));
}

/** Over the missions that have a par of their own, which leaves the dailies out. */
export function starCount({
  missions,
  times,
}: Records): Record<'earned' | 'most' | 'wings', number> {
  const ids = MISSIONS.filter(({ par }) => par !== undefined).map(({ id }) => id);
  return {
    earned: ids.flatMap((id) => missions.get(id)?.stars ?? []).filter(Boolean).length,
    most: 3 * ids.length,
    wings: ids.filter((id) => times.get(id)?.wings).length,
  };
}

/** The first five missions at each Apollo site were once the whole campaign, and still bring a player home. */
export function hasComeHome({ missions }: Records): boolean {
  return CAMPAIGN_MISSIONS.every(({ id }) => missions.has(id) || !/^apollo\d+-[1-5]$/.test(id));
}

export function withRun(records: Records, run: BestRun | null): Records {
  return run && run.score > (records.bestRun?.score ?? 0) ? { ...records, bestRun: run } : records;
}

/** The flights that hold the best score of a mission or of a day. */
export function bestsOf({ missions, daily }: Records): Best[] {
  return [...Array.from(missions.values(), ({ best }) => best), ...daily.values()];
}

/** The best flight over the same ground, to race as a ghost. */
export function bestOnGround(records: Records, flight: Ground): Best | undefined {
  return [...bestsOf(records), ...records.ghosts.values()]
    .filter((best) => best.ground === groundOf(flight))
    .reduce<Best | undefined>(better, undefined);
}

/** Days in a row with the daily or the course landed. Today's is still open, so missing it breaks nothing yet. */
export function streakAt({ daily }: Pick<Records, 'daily'>, time: number): number {
  const today = dayOfSeed(dailySeed(time)) ?? 0;
  const landed = new Set(Array.from(daily.keys(), dayOfSeed));
  const last = landed.has(today) ? today : today - 1;
  let streak = 0;
  while (landed.has(last - streak)) streak++;
  return streak;
}

/** The most days in a row that the daily or the course has ever been landed. */
export function longestStreak({ daily }: Records): number {
  const endingOn = new Map<number, number>();
  for (const seed of [...daily.keys()].sort((a, b) => a - b)) {
    const day = dayOfSeed(seed) ?? 0;
    endingOn.set(day, 1 + (endingOn.get(day - 1) ?? 0));
  }
  return [...endingOn.values()].reduce((longest, days) => Math.max(longest, days), 0);
}

/** A daily that lifts off before midnight and lands after it still counts, even after a pause. */
export function countsForStreak(flight: FlightResult): boolean {
  const { seedAt } = modeOf(flight.mission);
  const times = [flight.at, flight.began ?? flight.at - flight.seconds * 1000];
  return setsRecords(flight) && times.some((time) => seedAt?.(time) === flight.seed);
}

/** Whether it counted for an earlier day than it ended on, and that day's flight is still to be landed. */
export function leavesTodayOpen({ daily }: Records, flight: FlightResult): boolean {
  return countsForStreak(flight) && !daily.has(dailySeed(flight.at));
}

export function setsRecords({ status, assisted, custom }: FlightResult): boolean {
  return status === 'landed' && !assisted && !custom;
}

function count({ totals, missions, daily, ghosts }: Records, flight: FlightResult): void {
  totals.flights++;
  totals.seconds += flight.seconds;
  if (flight.status === 'landed') totals.landings++;
  if (!setsRecords(flight)) return;

  const mode = modeOf(flight.mission);
  const best = { flightId: flight.id, score: flight.score, ground: groundOf(flight) };
  if (mode.groundFollowsSeed && flight.leg === 1) {
    ghosts.set(best.ground, better(ghosts.get(best.ground), best));
  }
  if (mode.seedAt) {
    // Another day's daily has a ghost, and nothing more.
    if (!countsForStreak(flight)) return;
    daily.set(flight.seed, bestOfDay(daily.get(flight.seed), best));
  }
  const existing = missions.get(flight.mission);
  missions.set(flight.mission, {
    best: better(existing?.best, best),
    stars: existing ? eitherStars(existing.stars, flight.stars) : flight.stars,
  });
}

/**
 * A day has one place, and the first daily's best keeps it against a course's, since their scores do
 * not compare. The course loses nothing by that: its quickest flight is in `times`.
 */
function bestOfDay(existing: Best | undefined, other: Best): Best {
  if (!existing || existing.ground === other.ground) return better(existing, other);
  return other.ground.startsWith('daily/') ? other : existing;
}

/** If the scores are equal, the earlier flight wins. */
function better(existing: Best | undefined, other: Best): Best {
  if (!existing) return other;
  if (existing.score === other.score) return existing.flightId < other.flightId ? existing : other;
  return existing.score > other.score ? existing : other;
}

function eitherStars(a: Stars, b: Stars): Stars {
  return [a[0] || b[0], a[1] || b[1], a[2] || b[2]];
}

export type Ground = Pick<FlightResult, 'mission' | 'seed' | 'leg'>;

export function groundOf({ mission, seed, leg }: Ground): string {
  return modeOf(mission).groundFollowsSeed ? `${mission}/${seed}/${leg}` : mission;
}
