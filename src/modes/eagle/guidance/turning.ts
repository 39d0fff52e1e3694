// How either computer turns the craft to an attitude.

import { clamp, shortestWay } from '../../../sim/maths.ts';
import { STEP, type Params } from '../../../sim/params.ts';
import { turnToward } from '../../../sim/steering.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';

/** Thinking a few times a second keeps warp cheap, and the commands calm enough to record. */
export const CYCLE_STEPS = 15;
/** A turn is spread over two cycles, so that it runs smoothly on into the next. */
const TURN_SECONDS = 2 * CYCLE_STEPS * STEP;
/** The share of the turn rate that guidance uses. A hand may use it all. */
const TURN_SHARE = 0.5;

export function turnTo(angle: number, now: Telemetry, params: Params): number {
  const turn =
    params.turnInertia > 0 || params.turnRate === 0
      ? turnToward(angle, now, params)
      : shortestWay(now.angle, angle, 360) / TURN_SECONDS / params.turnRate;
  return clamp(turn, -TURN_SHARE, TURN_SHARE);
}
