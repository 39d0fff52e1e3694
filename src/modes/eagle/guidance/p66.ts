// P66, rate-of-descent mode: the pilot sets the tilt, and a proportional controller works the throttle.

import { cos } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';
import { needsFullThrust, partThrottle } from './control.ts';
import { thrustOf, weightOf } from './situation.ts';

/** One click of the switch: a foot a second. */
export const SINK_RATE_CLICK = 0.305;

const RESPONSE_SECONDS = 1.5;
/** Tilted further than this, the engine is of no use for holding the lander up. */
const MAX_USEFUL_TILT = 80;
/** The share of the altitude that may go on slowing the fall at part throttle. */
const BRAKING_ROOM = 0.7;

/** The throttle for a sink rate, which is positive downward. It never shuts the engine off. */
export function holdSinkRate(now: Telemetry, params: Params, wantedSink: number): number {
  if (Math.abs(now.angle) > MAX_USEFUL_TILT) return params.minThrottle;

  const weight = weightOf(params, now);
  const lift = thrustOf(params, now.fuel) * cos(now.angle);
  const sink = -now.vy;
  const demand = (weight + (sink - wantedSink) / RESPONSE_SECONDS) / lift;

  const partBraking = params.maxPartThrottle * lift - weight;
  const excess = sink * Math.abs(sink) - wantedSink * Math.abs(wantedSink);
  const partWillDo = excess < 2 * partBraking * BRAKING_ROOM * now.altitude;
  const full = needsFullThrust(demand, now.throttle, params) && (now.throttle === 1 || !partWillDo);
  return full ? 1 : partThrottle(demand, now.throttle, params);
}
