// Totals, bests and stars, brought up to date flight by flight so that nothing scans the logbook.
// They come out the same in whatever order flights are counted, which is what lets imports merge.

import * as v from 'valibot';
import { dailySeed } from '../rules/daily.ts';
import { starsSchema, type BestRun, type Stars, type StoredFlight } from './entry.ts';
import type { Summary } from './summary.ts';

/** Recordings held besides the bests and those that the player keeps. */
export const MAX_SPARE_RECORDINGS = 100;
/** Seeds never run out, so only the latest have a ghost of their own. */
export const MAX_SEED_GHOSTS = 100;

const SEEDED_MISSIONS = ['classic', 'daily'];

const bestSchema = v.object({ flightId: v.string(), score: v.number(), ground: v.string() });
type Best = v.InferOutput<typeof bestSchema>;

// Maps, because a mission's id may come from a file and be something like __proto__.
export const recordsSchema = v.object({
  totals: v.object({ flights: v.number(), landings: v.number(), seconds: v.number() }),
  missions: v.map(v.string(), v.object({ best: bestSchema, stars: starsSchema })),
  /** By seed, for dailies flown on their own day. */
  daily: v.map(v.number(), bestSchema),
  /** By ground, for missions whose ground varies with the seed. */
  ghosts: v.map(v.string(), bestSchema),
  /** The flights that have a recording which the player has not asked to keep. */
  unkept: v.set(v.string()),
});

export type Records = v.InferOutput<typeof recordsSchema>;

export function emptyRecords(): Records {
  return {
    totals: { flights: 0, landings: 0, seconds: 0 },
    missions: new Map(),
    daily: new Map(),
    ghosts: new Map(),
    unkept: new Set(),
  };
}

export function countFlight(records: Records, flight: StoredFlight): void {
  const { totals, missions, daily, ghosts } = records;
  const { mission, seed, leg } = flight;
  totals.flights++;
  totals.seconds += flight.seconds;
  if (flight.status !== 'landed') return;
  totals.landings++;
  if (flight.assisted || flight.custom) return;

  const ground = groundOf(mission, seed, leg);
  const attempt = { flightId: flight.id, score: flight.score, ground };
  const before = missions.get(mission);
  missions.set(mission, {
    best: better(before?.best, attempt),
    stars: before ? eitherStars(before.stars, flight.stars) : flight.stars,
  });
  if (isDailyOnItsDay(flight)) daily.set(seed, better(daily.get(seed), attempt));
  if (SEEDED_MISSIONS.includes(mission) && leg === 1) {
    ghosts.set(ground, better(ghosts.get(ground), attempt));
  }
}

/** Applies the caps, oldest first, and returns the flights whose recordings are to be dropped. */
export function trim(records: Records): string[] {
  const ghosts = [...records.ghosts.values()].sort((a, b) => (a.flightId < b.flightId ? -1 : 1));
  for (const { ground } of ghosts.slice(0, -MAX_SEED_GHOSTS)) records.ghosts.delete(ground);

  const needed = idsOf(bestsAndGhosts(records));
  const spare = [...records.unkept].filter((id) => !needed.has(id));
  const dropped = spare.sort().slice(0, -MAX_SPARE_RECORDINGS);
  for (const id of dropped) records.unkept.delete(id);
  return dropped;
}

/** The flights that hold the best score of a mission or of a day. */
export function bestFlightIds(records: Records): Set<string> {
  return idsOf(bests(records));
}

export function bestFlightOn(records: Records, mission: string, seed: number): string | undefined {
  const ground = groundOf(mission, seed, 1);
  return bestsAndGhosts(records)
    .filter((best) => best.ground === ground)
    .reduce<Best | undefined>(better, undefined)?.flightId;
}

export function summarise({ totals, missions, daily }: Records, run: BestRun | undefined): Summary {
  const summary: Summary = {
    totals,
    missions: Object.create(null),
    daily: {},
    bestRun: run ? { score: run.score, legs: run.legs } : null,
  };
  for (const [id, { best, stars }] of missions) {
    summary.missions[id] = { bestScore: best.score, stars, bestFlightId: best.flightId };
  }
  for (const [seed, best] of daily) summary.daily[seed] = best.score;
  return summary;
}

function bests({ missions, daily }: Records): Best[] {
  return [...Array.from(missions.values(), ({ best }) => best), ...daily.values()];
}

function bestsAndGhosts(records: Records): Best[] {
  return [...bests(records), ...records.ghosts.values()];
}

function idsOf(list: Best[]): Set<string> {
  return new Set(list.map((best) => best.flightId));
}

/** Of equal scores, the earlier stands. */
function better(held: Best | undefined, attempt: Best): Best {
  if (!held) return attempt;
  if (held.score === attempt.score) return held.flightId < attempt.flightId ? held : attempt;
  return held.score > attempt.score ? held : attempt;
}

function eitherStars(a: Stars, b: Stars): Stars {
  return [a[0] || b[0], a[1] || b[1], a[2] || b[2]];
}

function groundOf(mission: string, seed: number, leg: number): string {
  return SEEDED_MISSIONS.includes(mission) ? `${mission}/${seed}/${leg}` : mission;
}

/** A flight that lifts off before midnight and lands after it still counts. */
function isDailyOnItsDay({ mission, seed, at, seconds }: StoredFlight): boolean {
  return mission === 'daily' && [at, at - seconds * 1000].some((time) => dailySeed(time) === seed);
}
