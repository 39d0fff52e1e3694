// Two-body orbital mechanics for Eagle and Columbia: where a coasting craft will be (Kepler's
// problem), and the velocity that reaches a place at a given time (Lambert's problem).

import type { OtherCraft } from '../../../sim/docking/target.ts';
import { atan2, cos, magnitude, RADIANS_PER_DEGREE, sin, shortestWay } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';
import type { Point } from '../../../sim/pose.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';

/** Either craft. Looking ahead, its x runs on without wrapping. */
export type Body = OtherCraft;

/** Enough to reach the last digits on any orbit that the tank could give. */
const KEPLER_ROUNDS = 6;
const AIMING_ROUNDS = 4;
/** In m/s: the step of the finite differences that show how the miss depends on the velocity. */
const DIFFERENCE_STEP = 0.01;

export function gmOf({ gravity, radius }: Params): number {
  return gravity * radius * radius;
}

export function circularSpeed(params: Params, height: number): number {
  return Math.sqrt(gmOf(params) / (params.radius + height));
}

function semiMajorOf({ height, vx, vy }: Body, params: Params): number {
  return 1 / (2 / (params.radius + height) - (vx * vx + vy * vy) / gmOf(params));
}

export function periodOf(body: Body, params: Params): number {
  const a = semiMajorOf(body, params);
  return 2 * Math.PI * Math.sqrt((a * a * a) / gmOf(params));
}

/** Newton's method on Kepler's equation, in the change of eccentric anomaly so as to suit a circle. */
export function coast(body: Body, params: Params, seconds: number): Body {
  const gm = gmOf(params);
  const r = params.radius + body.height;
  const a = semiMajorOf(body, params);
  const rate = Math.sqrt(gm / (a * a * a));
  const along = 1 - r / a;
  const across = (r * body.vy) / Math.sqrt(gm * a);

  let swept = rate * seconds;
  let [s, c] = [0, 1];
  for (let round = 0; round < KEPLER_ROUNDS; round++) {
    s = sin(swept / RADIANS_PER_DEGREE);
    c = cos(swept / RADIANS_PER_DEGREE);
    swept -= (swept - along * s + across * (1 - c) - rate * seconds) / (1 - along * c + across * s);
  }

  const radius = a * (1 - along * c + across * s);
  const lag = seconds - (swept - s) / rate;
  const angle = atan2(lag * body.vx, r - a * (1 - c) + lag * body.vy);
  const turns = Math.round((swept / RADIANS_PER_DEGREE - angle) / 360);
  return {
    x: body.x + (angle + 360 * turns) * RADIANS_PER_DEGREE * params.radius,
    height: radius - params.radius,
    vx: (body.vx * r) / radius,
    vy: (Math.sqrt(gm * a) * (along * s + across * c)) / radius,
  };
}

export function secondsToHighPoint(body: Body, params: Params): number {
  const r = params.radius + body.height;
  const a = semiMajorOf(body, params);
  const across = (r * body.vy) / Math.sqrt(gmOf(params) * a);
  const meanAnomaly = atan2(across, 1 - r / a) - across / RADIANS_PER_DEGREE;
  return ((180 - meanAnomaly) / 360) * periodOf(body, params);
}

/** The delta-v, forward and upward, that reaches a place on time. It uses the shooting method. */
export function solveLambert(
  body: Body,
  params: Params,
  place: Pick<Body, 'x' | 'height'>,
  seconds: number,
): Point {
  const missWith = (x: number, y: number): Point => {
    const end = coast({ ...body, vx: body.vx + x, vy: body.vy + y }, params, seconds);
    return { x: end.x - place.x, y: end.height - place.height };
  };
  let [x, y] = [0, 0];
  for (let round = 0; round < AIMING_ROUNDS; round++) {
    const miss = missWith(x, y);
    if (magnitude(miss.x, miss.y) < 0.1) break;
    const byX = missWith(x + DIFFERENCE_STEP, y);
    const byY = missWith(x, y + DIFFERENCE_STEP);
    const [a, b, c, d] = [byX.x - miss.x, byY.x - miss.x, byX.y - miss.y, byY.y - miss.y];
    x -= (DIFFERENCE_STEP * (d * miss.x - b * miss.y)) / (a * d - b * c);
    y -= (DIFFERENCE_STEP * (a * miss.y - c * miss.x)) / (a * d - b * c);
  }
  return { x, y };
}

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
export function lineOfSight({ params: { radius }, eagle, columbia }: Pair): Body {
  const degrees = (columbia.x - eagle.x) / radius / RADIANS_PER_DEGREE;
  const [s, c] = [sin(degrees), cos(degrees)];
  return {
    x: (radius + columbia.height) * s,
    height: (radius + columbia.height) * c - radius - eagle.height,
    vx: columbia.vx * c + columbia.vy * s - eagle.vx,
    vy: columbia.vy * c - columbia.vx * s - eagle.vy,
  };
}
