// What a coasting lander's ellipse says about the way ahead.

import { stretch } from '../../../sim/dynamics.ts';
import { atan2, cos, sin } from '../../../sim/maths.ts';
import { conicOf } from '../../../sim/orbit.ts';
import type { Params } from '../../../sim/params.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';

/** The eccentricity vector, as seen by a lander that flies toward +x. */
function eccentricity(now: Telemetry, params: Params): [number, number] {
  const { across, upward } = conicOf({ ...now, vx: Math.abs(now.vx) }, params);
  return [across - 1, upward];
}

/** The height after coasting so many degrees further round. */
export function heightAhead(now: Telemetry, params: Params, degrees: number): number {
  const [along, across] = eccentricity(now, params);
  const ratio = (1 + along) / (1 + along * cos(degrees) - across * sin(degrees));
  return (params.radius + now.height) * ratio - params.radius;
}

/** From -180 to 180, and negative once the low point is behind. */
export function degreesToLowPoint(now: Telemetry, params: Params): number {
  const [along, across] = eccentricity(now, params);
  return -atan2(across, along);
}

/** The forward speed here that would put the low point at a height below this one. */
export function speedForLowPoint(now: Telemetry, params: Params, lowPoint: number): number {
  const here = stretch(params, now.height);
  const there = stretch(params, lowPoint);
  // Energy and angular momentum are the same at both places.
  const gained = 2 * params.gravity * params.radius * (1 / there - 1 / here);
  return Math.sqrt((now.vy * now.vy + gained) / ((here * here) / (there * there) - 1));
}

const PIECES = 4;

/** The time to coast over a distance of ground, by Kepler's second law. */
export function secondsToCover(now: Telemetry, params: Params, distance: number): number {
  const degrees = (distance * 180) / (Math.PI * params.radius);
  const momentum = Math.abs(now.vx) * stretch(params, now.height);
  let seconds = 0;
  for (let piece = 0.5; piece < PIECES; piece++) {
    const s = stretch(params, heightAhead(now, params, (degrees * piece) / PIECES));
    seconds += ((distance / PIECES) * s * s) / momentum;
  }
  return seconds;
}
