// Whether the lander could stand at a place, as far as a pilot can tell from its briefing.

import { vehicleOf } from '../sim/vehicle.ts';
import { tan } from '../sim/maths.ts';
import type { Briefing } from '../sim/telemetry.ts';

/** The share of the gear's limits that chosen ground may use. */
const SLOPE_SHARE = 0.7;

/** `bumpShare` is how high the ground between the feet may be, as a share of the foot gap. */
export function isLevelEnough(briefing: Briefing, x: number, bumpShare: number): boolean {
  const { groundHeight, params } = briefing;
  const { span } = vehicleOf(briefing);
  const left = groundHeight(x - span / 2);
  const right = groundHeight(x + span / 2);
  const bump = groundHeight(x) - (left + right) / 2;
  return (
    Math.abs(right - left) <= span * tan(SLOPE_SHARE * params.maxSlope) &&
    Math.abs(bump) <= bumpShare * params.footGap
  );
}
