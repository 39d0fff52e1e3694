// Flights that are written as moves of two thumbs, and flown through the game's own touch controls.

import { createFlight } from '../../../src/sim/flight.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { sitDown } from '../coach/players.ts';

export const THUMBS_FILE = 'test/fixtures/thumbs.json';

/**
 * `act` gives the stick and the lever at each step.
 * @public `tools/thumbs/errand.js` loads this by its path, which knip cannot follow.
 */
export function flyByTouch(flight, act, maxTime) {
  const { hands, cockpit } = sitDown(flight, { device: 'touch' });
  while (flight.telemetry.status === 'flying' && flight.telemetry.time < maxTime) {
    hands.reading = act(flight.telemetry);
    stepFlight(flight, cockpit.command(flight.telemetry));
  }
  return flight;
}

/** Each move is `[tick, stick, lever]`, and is held until the next. The first is at tick 0, and a null lever is let go. */
export function flyByThumbs(setup, moves, maxTime) {
  const readings = moves.map(([from, stick, lever]) => ({ from, stick, lever }));
  const act = ({ tick }) => readings.findLast(({ from }) => from <= tick);
  return flyByTouch(createFlight(setup), act, maxTime);
}
