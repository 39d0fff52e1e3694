// The burns of a coelliptic rendezvous, each with its time and delta-v: coelliptic sequence
// initiation (CSI), constant delta height (CDH), terminal phase initiation (TPI) and braking.

import { stretch } from '../../../sim/dynamics.ts';
import { magnitude, tan } from '../../../sim/maths.ts';
import { apsides } from '../../../sim/orbit.ts';
import type { Point } from '../../../sim/pose.ts';
import { INSERTION } from './ascent.ts';
import type { BurnName } from './guidance.ts';
import {
  solveLambert,
  circularSpeed,
  coast,
  gmOf,
  periodOf,
  pairAt,
  lineOfSight,
  type Pair,
} from './kepler.ts';

export interface Burn {
  name: BurnName;
  /** The flight time at which it is due. */
  at: number;
  /** Forward and upward, if it were made at once. */
  change: (pair: Pair) => Point;
  /** The flight time of meeting Columbia, once that has been aimed for. */
  arrival?: number;
}

/** How far below Columbia Eagle catches up. */
const HEIGHT_BELOW = 27_800;
const TPI_ELEVATION = 26.6;
const TRANSFER_DEGREES = 130;
/** The transfer ends this far behind the port, so that a craft that does not brake flies past. */
const AIM_BEHIND = 220;

/** The least height difference assumed. With none, the elevation for TPI would never be reached. */
const MIN_HEIGHT_BELOW = 5000;
const SEARCH = { seconds: 40_000, stride: 200, halvings: 10 };

/** Gives the orbit the high point that the ascent aimed for. */
export function insertionChange({ params, eagle }: Pair): Point {
  const here = params.radius + eagle.height;
  const there = params.radius + apsides(INSERTION, params).high;
  // Energy and angular momentum are the same at both places.
  const lost = 2 * gmOf(params) * (1 / here - 1 / there) - INSERTION.vy * INSERTION.vy;
  const vx = Math.sqrt(lost / (1 - (here * here) / (there * there)));
  return { x: vx - eagle.vx, y: INSERTION.vy - eagle.vy };
}

/** Puts the far side of the orbit at the height for catching up. The climb plays no part in that. */
export function csiChange({ params, eagle, columbia }: Pair): Point {
  const here = params.radius + eagle.height;
  const there = params.radius + columbia.height - HEIGHT_BELOW;
  const vx = circularSpeed(params, eagle.height) * Math.sqrt((2 * there) / (here + there));
  return { x: vx - eagle.vx, y: 0 };
}

/** Columbia's orbit is round, so a round one keeps a constant height below it. */
export function cdhChange({ params, eagle }: Pair): Point {
  return { x: circularSpeed(params, eagle.height) - eagle.vx, y: -eagle.vy };
}

export function arrivalAfter({ params, columbia }: Pair, tpiAt: number): number {
  return tpiAt + (periodOf(columbia, params) * TRANSFER_DEGREES) / 360;
}

/** For the intercept, and for each correction to it. */
export function interceptChange({ time, params, eagle, columbia }: Pair, arrival: number): Point {
  const { x, height } = coast(columbia, params, arrival - time);
  const place = { x: x - AIM_BEHIND / stretch(params, height), height };
  return solveLambert(eagle, params, place, arrival - time);
}

export function brakingChange(pair: Pair): Point {
  const { vx, vy } = lineOfSight(pair);
  return { x: vx, y: vy };
}

/** The flight time at which Columbia will stand high enough for the intercept, or Infinity. */
export function tpiTime(pair: Pair, before = pair.time + SEARCH.seconds): number {
  if (isTimeForTpi(pair)) return pair.time;
  const last = Math.min(before, pair.time + SEARCH.seconds);
  for (let early = pair.time; early < last; early += SEARCH.stride) {
    let late = early + SEARCH.stride;
    if (!isTimeForTpi(pairAt(pair, late))) continue;
    for (let halving = 0; halving < SEARCH.halvings; halving++) {
      const middle = (early + late) / 2;
      if (isTimeForTpi(pairAt(pair, middle))) late = middle;
      else early = middle;
    }
    return late;
  }
  return Infinity;
}

function isTimeForTpi(pair: Pair): boolean {
  const { x, height } = lineOfSight(pair);
  const isNear = magnitude(x, height) < pair.params.radius / 4;
  return isNear && x * tan(TPI_ELEVATION) <= Math.max(height, MIN_HEIGHT_BELOW);
}
