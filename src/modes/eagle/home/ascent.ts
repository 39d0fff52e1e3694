// Ascent guidance: a vertical rise, then a climb to orbit whose upward acceleration is linear in time.

import { stretch } from '../../../sim/dynamics.ts';
import { atan2, clamp, magnitude, wrap } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';
import { thrustOf, weightOf } from '../guidance/situation.ts';
import type { Demand } from './guidance.ts';

/** The flight software's target. */
export const INSERTION = { height: 18_288, vx: 1687, vy: 9.75 };
/** Columbia is this far past the site at the moment to lift off. */
export const LEAD_AT_LIFT_OFF = 115_000;
/** Seconds. Any later than this, it is quicker to wait for Columbia to come round again. */
const WINDOW = 240;

/** Seconds. This little early is as good as on time. */
const EARLY = 15;

const PITCH_OVER_CLIMB = 12.2;
/** Below this, a craft that is not climbing well goes straight up. */
const PITCH_OVER_ALTITUDE = 300;
/** In the last seconds the height error is ignored, since correcting it would swing the craft about. */
const FINAL_SECONDS = 10;
const MIN_SECONDS = 3;
const MIN_UPWARD_SHARE = -0.5;

const WARP = { low: 2, high: 20, until: 200 };

export function ascend(briefing: Briefing, now: Telemetry): Demand {
  const { params } = briefing;
  const left = INSERTION.vx - now.vx;
  const ascent = { program: 'ascent', burn: 'insertion', burnDeltaV: left } as const;
  if (now.resting) {
    const wait = secondsToWindow(briefing, now);
    const throttle = wait > 0 ? 0 : 1;
    return {
      ...ascent,
      angle: 0,
      throttle,
      secondsToBurn: wait,
      warp: Infinity,
      secondsToEvent: wait,
    };
  }
  const seconds = secondsToGo(params, now);
  const isRising = now.vy < PITCH_OVER_CLIMB && now.altitude < PITCH_OVER_ALTITUDE;
  const warp = now.altitude > WARP.until ? WARP.high : WARP.low;
  return {
    ...ascent,
    angle: isRising ? 0 : pitchFor(params, now, seconds),
    throttle: left > 0 ? 1 : 0,
    secondsToBurn: 0,
    // An engine that is out, or a lift-off, is to be seen at true speed.
    warp: now.throttle === 0 || isRising ? 1 : warp,
    secondsToEvent: seconds,
  };
}

function secondsToWindow({ params, width }: Briefing, { x, other }: Telemetry): number {
  if (!other) return 0;
  const pace = other.vx / stretch(params, other.height);
  const late = wrap(other.x - x - LEAD_AT_LIFT_OFF + pace * WINDOW, width) / pace - WINDOW;
  return late <= WINDOW ? Math.max(0, -late - EARLY) : width / pace - late;
}

/** By the rocket equation, counting the weight that the engine must carry on the way. */
function secondsToGo(params: Params, now: Telemetry): number {
  const thrust = thrustOf(params, now.fuel);
  // The share of the present mass that burns each second.
  const burning = (params.fuelRate * params.propellantShare * thrust) / (100 * params.enginePower);
  const weight = (2 * weightOf(params, now) + weightOf(params, INSERTION)) / 3;
  let seconds = 0;
  for (let round = 0; round < 3; round++) {
    const gain = magnitude(INSERTION.vx - now.vx, INSERTION.vy - now.vy + weight * seconds);
    const z = (burning * gain) / thrust;
    // The Padé approximant of (1 - exp(-z)) / z.
    seconds = gain / thrust / (1 + z / 2 + (z * z) / 12);
  }
  return seconds;
}

function pitchFor(params: Params, now: Telemetry, seconds: number): number {
  const rise = INSERTION.height - now.height;
  const wanted =
    seconds > FINAL_SECONDS
      ? (6 * rise) / (seconds * seconds) - (4 * now.vy + 2 * INSERTION.vy) / seconds
      : (INSERTION.vy - now.vy) / Math.max(seconds, MIN_SECONDS);
  const lift = (wanted + weightOf(params, now)) / thrustOf(params, now.fuel);
  const upward = clamp(lift, MIN_UPWARD_SHARE, 1);
  return atan2(Math.sqrt(1 - upward * upward), upward);
}
