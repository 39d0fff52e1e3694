// A flight's score and time, as the game shows them.

import { scoreFlight } from '../modes/modes.ts';
import type { Track } from '../replay/recording.ts';
import { createFlight } from '../sim/flight.ts';
import { roundTo } from '../sim/maths.ts';

/** The track must be one that was just flown, since a file rounds its readings. */
export function standingOf({ setup, result, events }: Track): {
  score: number;
  seconds: number | null;
} {
  const { final, touchdown, deltaV } = result;
  // A score reads only how the flight ended, so there is no need to fly it again.
  const ended = { ...createFlight(setup), telemetry: final, touchdown, deltaV, events };
  return { score: scoreFlight(ended).total, seconds: touchdown && roundTo(touchdown.time, 100) };
}
