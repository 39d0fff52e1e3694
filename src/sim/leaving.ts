// The first metres after lift-off. A craft turns about its base, so a turn made too soon would put
// a foot back into the ground, and punish a player for leaning early.

import type { Command } from './command.ts';
import { altitudeOf } from './contact.ts';
import { advance, type Motion } from './dynamics.ts';
import type { Flight } from './flight.ts';

/** Metres that a turn must leave under the feet. */
const TURNING_ROOM = 1;

/** A step in which the craft turns only if it has the room. */
export function advanceLeaving(flight: Flight, command: Command): Motion {
  const { motion, params } = flight;
  const turned = advance(motion, command, params);
  const straight = advance({ ...motion, spin: 0 }, { ...command, turn: 0 }, params);
  const room = Math.min(TURNING_ROOM, altitudeOf(flight, straight));
  return altitudeOf(flight, turned) >= room ? turned : straight;
}
