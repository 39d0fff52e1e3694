// Turning to an attitude. The touch stick, the level key and the autopilots all steer with this.

import { clamp, shortestWay } from './maths.ts';
import { STEP, type Params } from './params.ts';
import type { Telemetry } from './telemetry.ts';

/** The share of the thrusters' strength planned for braking a spin. The rest is a reserve. */
const BRAKING_SHARE = 0.7;
/** Close to the angle wanted, the spin shrinks with the error, or it would oscillate. */
const CLOSING_RATE = 6;

/** The turn command that reaches an angle soonest without overshooting. */
export function turnToward(
  angle: number,
  now: Pick<Telemetry, 'angle' | 'spin'>,
  params: Params,
): number {
  const { turnRate, turnInertia, leftTurnShare } = params;
  const error = params.maxTilt >= 180 ? shortestWay(now.angle, angle, 360) : angle - now.angle;

  let push = error / STEP;
  if (turnInertia > 0) {
    const braking = (BRAKING_SHARE * turnRate * (error > 0 ? leftTurnShare : 1)) / turnInertia;
    const size = Math.abs(error);
    const spin = Math.sign(error) * Math.min(Math.sqrt(2 * braking * size), CLOSING_RATE * size);
    push = ((spin - now.spin) * turnInertia) / STEP;
  }
  const strength = turnRate * (push < 0 ? leftTurnShare : 1);
  return strength === 0 ? 0 : clamp(push / strength, -1, 1);
}
