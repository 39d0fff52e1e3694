// Carries out one thruster burn: coast to it, point along it, and count its delta-v down to zero.

import { atan2, clamp, cos, magnitude, sin } from '../../../sim/maths.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';
import type { Burn } from './burns.ts';
import type { Demand } from './guidance.ts';
import { pairAt, type Pair } from './kepler.ts';

/** In m/s. With less than this left, a burn is made. */
const DONE = 0.03;
/** With less than this left, the direction is mostly noise, and letting go ends the burn. */
const NEARLY_DONE = 0.5;
/** Seconds without thrust after which a burn is given up: nearly done, and otherwise. */
const TIMEOUT = { nearlyDone: 2, other: 30 };
/** The thrust tapers over the last seconds, so that letting go late overshoots only a little. */
const EASING = { seconds: 1.5, least: 0.2 };
const BURN_WARP = 5;

/** A burn that is made may still have fallen short, or gone too far. */
export type Outcome = 'made' | 'skipped';

/** Gives the demand for each moment of a burn and of the coast before it, and then how it ended. */
export function startBurn(
  burn: Burn,
  planned: Pair,
): (now: Telemetry, pair: () => Pair, thrust: number) => Demand | Outcome {
  const change = burn.change(pairAt(planned, burn.at));
  const size = magnitude(change.x, change.y);
  let angle = atan2(change.x, change.y);
  let firedAt: number | undefined;

  return (now, pair, thrust) => {
    const wait = burn.at - now.time;
    if (wait > 0) {
      return {
        program: 'coast',
        burn: burn.name,
        angle,
        secondsToBurn: wait,
        burnDeltaV: size,
        warp: Infinity,
        secondsToEvent: wait,
      };
    }
    const { x, y } = burn.change(pair());
    const left = x * sin(angle) + y * cos(angle);
    const isFiring = (now.push ?? 0) > 0;
    if (isFiring) firedAt = now.time;
    else if (!(left > DONE)) return 'made';
    const isNearlyDone = left < NEARLY_DONE && firedAt !== undefined;
    const timeout = isNearlyDone ? TIMEOUT.nearlyDone : TIMEOUT.other;
    if (now.time - (firedAt ?? burn.at) > timeout)
      return firedAt === undefined ? 'skipped' : 'made';

    if (left > NEARLY_DONE) angle = atan2(x, y);
    const heldPush = clamp(Math.abs(left) / (thrust * EASING.seconds), EASING.least, 1);
    return {
      program: 'burn',
      burn: burn.name,
      angle,
      push: left > DONE ? heldPush : 0,
      heldPush,
      secondsToBurn: 0,
      burnDeltaV: left,
      phase: isFiring ? burn.name : undefined,
      warp: isFiring ? BURN_WARP : 1,
      secondsToEvent: left / thrust + EASING.seconds,
    };
  };
}
