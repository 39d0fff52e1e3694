// A flight's score, stars and time, as the game shows them.

import { marksOf, scoreFlight } from '../modes/modes.ts';
import { atOnce } from '../replay/recorder.ts';
import type { Track } from '../replay/recording.ts';
import { starsOf, type Stars } from '../rules/stars.ts';
import { createFlight } from '../sim/flight.ts';
import { roundTo } from '../sim/maths.ts';

/** The track must be one that was just flown, since a file rounds its readings. */
export function standingOf({ setup, result, events }: Track): {
  score: number;
  /** Null for a mission that has none to give. */
  stars: Stars | null;
  seconds: number | null;
} {
  const { final, touchdown, deltaV } = result;
  // A score reads only how the flight ended, so there is no need to fly it again.
  const ended = { ...createFlight(setup), telemetry: final, touchdown, deltaV, events };
  const marks = atOnce(marksOf(setup));
  return {
    score: scoreFlight(ended).total,
    stars: marks && starsOf(marks, ended),
    seconds: touchdown && roundTo(touchdown.time, 100),
  };
}
