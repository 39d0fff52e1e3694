// The limit on time warp: high during a long coast, and none around an event such as an ignition.

import type { Params } from '../../../sim/params.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';
import type { Plan, Program } from './situation.ts';

const WARPS = [1000, 500, 200, 100, 50, 20, 10, 5, 2];
/** Seconds of flight at true speed before each event, and after it. */
const NOTICE = 3;
export const LINGER = 2;
/** No warp may reach the next event in less real time than this. */
const MIN_REAL_SECONDS = 0.4;

const BRAKING_WARP = 20;
const APPROACH_WARP = 5;
/** Below the low gate there is no warp, nor below this where there is no low gate. */
const MIN_ALTITUDE = 100;

/** Gives the fastest fitting warp for each plan in turn. */
export function createWarpLimit(params: Params): (now: Telemetry, plan: Plan) => number {
  let before: Plan | undefined;
  let eventAt = -Infinity;
  return (now, plan) => {
    if (before && isEvent(before, plan)) eventAt = now.time;
    before = plan;
    return now.time - eventAt < LINGER ? 1 : warpToward(now, params, plan);
  };
}

function isEvent(before: Plan, plan: Plan): boolean {
  return plan.program !== before.program || (plan.throttle === 1) !== (before.throttle === 1);
}

function warpToward(now: Telemetry, params: Params, plan: Plan): number {
  const room = now.altitude - Math.max(MIN_ALTITUDE, params.lowGate);
  if (room <= 0) return 1;
  const seconds = Math.min(plan.secondsToEvent, now.vy < 0 ? room / -now.vy : Infinity);
  return warpBefore(seconds, limitOf(plan.program, now));
}

/** The fastest warp, up to a limit, that gives notice of an event so many seconds away. */
export function warpBefore(seconds: number, limit: number): number {
  const most = Math.min((seconds - NOTICE) / MIN_REAL_SECONDS, limit);
  return WARPS.find((warp) => warp <= most) ?? 1;
}

function limitOf(program: Program, now: Telemetry): number {
  if (program === 'p63') return BRAKING_WARP;
  const isCoasting = (program === 'orbit' || program === 'coast') && now.throttle === 0;
  return isCoasting ? Infinity : APPROACH_WARP;
}
