// Working an engine that runs at full thrust or well below it, and nowhere between.

import { CHANNELS } from '../../../sim/command.ts';
import { clamp } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';

/** How far a demand must pass the top of the band before the engine jumps, either way. */
const BAND_MARGIN = 0.05;
/** A change smaller than this is not worth making. It would only flutter between two levels. */
const DEADBAND = 1 / CHANNELS.throttle.levels;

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
  const setting = Math.abs(demand - present) < DEADBAND ? present : demand;
  return clamp(setting, params.minThrottle, params.maxPartThrottle);
}
