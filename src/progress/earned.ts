// What one flight has added to all that a player holds.

import { rankOf, type Medal, type MedalTimes } from '../scoring/medals.ts';
import { medalOf } from './awards.ts';
import { patchesOf, type Patch } from './patches.ts';
import {
  CAMPAIGN_MISSIONS,
  quickestOn,
  withFlights,
  withRun,
  type FlightResult,
  type Records,
} from './records.ts';
import type { Run } from './run.ts';

export interface Earned {
  /** Which of the three are new. */
  stars: boolean[];
  /** Null unless it is better than the one held before. */
  medal: Medal | null;
  /** Those that are new, or have just turned gold. Only a new one brings its paint. */
  patches: Patch[];
  /** It was the last campaign mission left to finish. */
  isFinale: boolean;
}

/** `run` is the run that the flight was a leg of, as the flight left it. */
export function earnedBy(
  flight: FlightResult,
  before: Records,
  times: MedalTimes | null,
  run: Run | null = null,
): Earned {
  const soFar = run && { score: run.score, legs: run.leg - 1, at: flight.at };
  const after = withRun(withFlights(before, [flight]), soFar);
  const [old, best] = [quickestOn(before, flight), quickestOn(after, flight)];
  const medal = medalOf(best, times);
  const levels = patchesOf(before).map(({ level }) => level);
  return {
    stars: [0, 1, 2].map((star) => Boolean(best?.stars[star] && !old?.stars[star])),
    medal: rankOf(medal) > rankOf(medalOf(old, times)) ? medal : null,
    patches: patchesOf(after)
      .map((patch, at) => (levels[at] === 'locked' ? patch : { ...patch, paint: undefined }))
      .filter(({ level }, at) => level !== levels[at]),
    isFinale: isCampaignFinished(after) && !isCampaignFinished(before),
  };
}

function isCampaignFinished({ missions }: Records): boolean {
  return CAMPAIGN_MISSIONS.every(({ id }) => missions.has(id));
}
