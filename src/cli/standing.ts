// A flight's score, stars and time, as the game shows them.

import { targetsOf, scoreFlight } from '../modes/modes.ts';
import { atOnce } from '../replay/recorder.ts';
import { starsOf, type Stars } from '../scoring/stars.ts';
import type { Flight } from '../sim/flight.ts';
import { roundTo } from '../sim/maths.ts';

export interface Standing {
  score: number;
  /** Null for a mission that has none to give. */
  stars: Stars | null;
  seconds: number | null;
}

export function standingOf(flight: Flight): Standing {
  const targets = atOnce(targetsOf(flight.setup));
  return {
    score: scoreFlight(flight).total,
    stars: targets && starsOf(targets, flight),
    seconds: secondsOf(flight),
  };
}

/** A crash has a time too. */
export function secondsOf({ touchdown }: Flight): number | null {
  return touchdown && roundTo(touchdown.time, 100);
}
