// The free space that a pilot may plan in. The craft counts as a circle, so its lean does not matter.

import { magnitude, wrap } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { distanceToRock, solidsOf } from '../../sim/rock.ts';
import type { Briefing } from '../../sim/telemetry.ts';
import { vehicleOf } from '../../sim/vehicle.ts';

/** Metres. More room than this is no safer. */
export const AMPLE_ROOM = 7;
const STRIDE = 2.5;

/** The gap to the nearest ground or rock, with the craft's base at a point. Below 0 they may touch. */
export type Room = (point: Point) => number;

export function roomIn(briefing: Briefing): Room {
  const { width, groundHeight } = briefing;
  const { reach } = vehicleOf(briefing);
  const rocks = solidsOf(briefing.rocks, width);
  return ({ x, y }) => {
    let distance = distanceToRock(rocks, { x: wrap(x, width), y }, reach + AMPLE_ROOM);
    for (let across = 0; across < distance; across += STRIDE) {
      const ground = Math.max(groundHeight(x - across), groundHeight(x + across));
      distance = Math.min(distance, magnitude(across, Math.max(0, y - ground)));
    }
    return distance - reach;
  };
}
