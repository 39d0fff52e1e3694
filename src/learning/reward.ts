// The reward. Every crash scores 0 in the game, which tells a learner nothing. So the reward is
// shaped: each step pays for coming closer, slowing down and standing straighter.

import { merit } from '../scoring/score.ts';
import type { Flight } from '../sim/flight.ts';
import { magnitude } from '../sim/maths.ts';
import { aboveTarget, acrossFromTarget } from './observation.ts';

/** How much each quality of a landing counts, from 0 to 1. */
export interface RewardWeights {
  softness: number;
  fuel: number;
  time: number;
}

export const DEFAULT_WEIGHTS: RewardWeights = { softness: 0.2, fuel: 0.2, time: 0.2 };

/** A flight that is still in the air after this many seconds is stopped. */
export const TIME_LIMIT = 60;

/** Points for a metre, a metre a second and a degree. */
const COST = { distance: 2, excessSpeed: 20, tilt: 0.5 };
/** Some speed costs nothing, and more of it further off. If all speed has a cost, PPO learns to hover. */
const FREE_SPEED = { atTarget: 1, seconds: 15 };
const LANDING_POINTS = 100;
/** For a perfect quality, at a weight of 1. */
const QUALITY_POINTS = 200;
/** Fuel is counted as delta-v, in metres a second, which does not depend on the size of the tank. */
const MOST_DELTA_V = 100;

/**
 * The potential: 0 for a lander that is slow and upright on its target, and less anywhere else. A step
 * earns the change in it, so there is nothing to gain by flying in circles.
 */
export function potentialOf(flight: Flight): number {
  // The ground stops a lander, which must not count as slowing down.
  const { vx, vy, angle } = flight.touchdown ?? flight.telemetry;
  const distance = magnitude(acrossFromTarget(flight), aboveTarget(flight));
  const excess = Math.max(
    0,
    magnitude(vx, vy) - FREE_SPEED.atTarget - distance / FREE_SPEED.seconds,
  );
  return -(COST.distance * distance + COST.excessSpeed * excess + COST.tilt * Math.abs(angle));
}

/** Only a landing is paid for its qualities. Otherwise a quick crash would be a way to save fuel. */
export function landingBonus(flight: Flight, weights: RewardWeights): number {
  const { telemetry, touchdown, deltaV, params } = flight;
  if (telemetry.status !== 'landed' || !touchdown) return 0;
  const quality =
    weights.softness * merit(-touchdown.vy, { best: 0, worst: params.maxSink }) +
    weights.fuel * merit(deltaV, { best: 0, worst: MOST_DELTA_V }) +
    weights.time * merit(touchdown.time, { best: 0, worst: TIME_LIMIT });
  return LANDING_POINTS + QUALITY_POINTS * quality;
}
