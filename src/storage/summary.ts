// A player's progress at a glance. It has no storage code, so menus can import it cheaply.

import { dayOfSeed } from '../rules/daily.ts';
import type { Stars } from './entry.ts';

export interface Summary {
  totals: { flights: number; landings: number; seconds: number };
  /** Only missions that have been landed. */
  missions: Record<string, { bestScore: number; stars: Stars; bestFlightId: string }>;
  /** The best score by seed, for dailies landed on their own day. */
  daily: Record<number, number>;
  bestRun: { score: number; legs: number } | null;
}

/** Days in a row with the daily landed. Today's is still open, so missing it breaks nothing yet. */
export function streakOf(summary: Pick<Summary, 'daily'>, todaySeed: number): number {
  const today = dayOfSeed(todaySeed);
  if (today === null) return 0;
  const landed = new Set(Object.keys(summary.daily).map((seed) => dayOfSeed(Number(seed))));
  const last = landed.has(today) ? today : today - 1;
  let streak = 0;
  while (landed.has(last - streak)) streak++;
  return streak;
}
