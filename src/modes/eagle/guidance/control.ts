// Inner control loops, which turn guidance into throttle and turn commands. The engine runs at full
// thrust or well below it, and never between.

import { CHANNELS } from '../../../sim/command.ts';
import { clamp, shortestWay } from '../../../sim/maths.ts';
import { STEP, type Params } from '../../../sim/params.ts';
import { turnToward } from '../../../sim/steering.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';

/** Hysteresis: how far a demand must pass the top of the band before the engine jumps. */
const BAND_MARGIN = 0.05;
/** A smaller change than this is ignored, or the throttle would chatter between two levels. */
const DEAD_BAND = 1 / CHANNELS.throttle.levels;

/** The demand below which an engine at full thrust is throttled down. */
export function throttleDownDemand(params: Params): number {
  return params.maxPartThrottle * (1 - BAND_MARGIN);
}

export function needsFullThrust(demand: number, present: number, params: Params): boolean {
  const throttleUpDemand = params.maxPartThrottle * (1 + BAND_MARGIN);
  return demand > (present === 1 ? throttleDownDemand(params) : throttleUpDemand);
}

/** The setting within the band that meets a demand best. */
export function partThrottle(demand: number, present: number, params: Params): number {
  const setting = Math.abs(demand - present) < DEAD_BAND ? present : demand;
  return clamp(setting, params.minThrottle, params.maxPartThrottle);
}

/** Guidance runs a few times a second, which keeps warp cheap and recordings small. */
export const CYCLE_STEPS = 15;
/** A turn is spread over two cycles, so that it runs smoothly on into the next. */
const TURN_SECONDS = 2 * CYCLE_STEPS * STEP;
/** The share of the turn rate that guidance uses. A player may use it all. */
const TURN_SHARE = 0.5;

export function turnTo(angle: number, now: Telemetry, params: Params): number {
  const turn =
    params.turnInertia > 0 || params.turnRate === 0
      ? turnToward(angle, now, params)
      : shortestWay(now.angle, angle, 360) / TURN_SECONDS / params.turnRate;
  return clamp(turn, -TURN_SHARE, TURN_SHARE);
}
