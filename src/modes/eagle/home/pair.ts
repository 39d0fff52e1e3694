// The two craft together, as the burns are worked out from them.

import { cos, RADIANS_PER_DEGREE, shortestWay, sin } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';
import { coast, type Body } from './kepler.ts';

/** Columbia's x is within half a world of Eagle's, so that one can be taken from the other. */
export interface Pair {
  time: number;
  params: Params;
  eagle: Body;
  columbia: Body;
}

export function pairOf(
  { params, width }: Pick<Briefing, 'params' | 'width'>,
  now: Telemetry,
): Pair {
  const { time, x, height, vx, vy, other = now } = now;
  const columbia = {
    x: x + shortestWay(x, other.x, width),
    height: other.height,
    vx: other.vx,
    vy: other.vy,
  };
  return { time, params, eagle: { x, height, vx, vy }, columbia };
}

export function pairAt({ time, params, eagle, columbia }: Pair, later: number): Pair {
  return {
    time: later,
    params,
    eagle: coast(eagle, params, later - time),
    columbia: coast(columbia, params, later - time),
  };
}

/** Columbia's place and speed from Eagle's, along Eagle's horizon and above it. */
export function sightOf({ params: { radius }, eagle, columbia }: Pair): Body {
  const degrees = (columbia.x - eagle.x) / radius / RADIANS_PER_DEGREE;
  const [s, c] = [sin(degrees), cos(degrees)];
  return {
    x: (radius + columbia.height) * s,
    height: (radius + columbia.height) * c - radius - eagle.height,
    vx: columbia.vx * c + columbia.vy * s - eagle.vx,
    vy: columbia.vy * c - columbia.vx * s - eagle.vy,
  };
}
