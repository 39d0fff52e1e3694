// The landing footprint: the ground that the lander can still reach with its speed, engine and fuel.

import { thrustLeft } from '../../../sim/dynamics.ts';
import { hoverThrottle } from '../../../sim/forecast.ts';
import { BRAKED_SPEED } from './powered.ts';
import { thrustOf, weightOf, type Situation } from './situation.ts';

/** Beyond the shortest stop, a landing takes so many seconds of the present speed, up to a limit. */
const MIN_SLACK = { seconds: 15, most: 6000 };
const EASY_SLACK = { seconds: 40, most: 22_000 };
const MAX_SLACK = { seconds: 130, most: 90_000 };
/** A slow lander needs less: these seconds, and those of braking at this rate. */
const SLOW_SLACK_SECONDS = 10;
const SLOW_BRAKING = 4;

/** The last of a descent takes this long, wherever it is made. */
const FINAL_SECONDS = 30;
const HOVER_SECONDS_PER_SPEED = 0.5;
/** A detour can be this many metres for each square of the seconds to spare. */
const DETOUR_RATE = 0.07;
const FREE_DETOUR = 30;

export function isReachable(situation: Situation): boolean {
  const { range, speed } = situation;
  if (speed > BRAKED_SPEED) {
    const slack = range - stoppingDistance(situation);
    return slack > slackOf(MIN_SLACK, speed) && slack < slackOf(MAX_SLACK, speed);
  }
  const needed = FINAL_SECONDS + HOVER_SECONDS_PER_SPEED * speed;
  const spare = Math.max(0, hoverSeconds(situation) - needed);
  return Math.abs(range - easiestRange(situation)) <= FREE_DETOUR + DETOUR_RATE * spare * spare;
}

/** How far ahead lies the place that takes the least trouble to land on. */
export function easiestRange(situation: Situation): number {
  const { speed } = situation;
  const seconds = Math.min(EASY_SLACK.seconds, SLOW_SLACK_SECONDS + speed / SLOW_BRAKING);
  return stoppingDistance(situation) + slackOf({ ...EASY_SLACK, seconds }, speed);
}

function slackOf({ seconds, most }: { seconds: number; most: number }, speed: number): number {
  return Math.min(most, seconds * speed);
}

/** How long the fuel would last in a hover. */
export function hoverSeconds({ now, params }: Pick<Situation, 'now' | 'params'>): number {
  const rate = params.fuelRate * hoverThrottle(params, now.fuel) + params.fuelLeak;
  return rate > 0 ? now.fuel / rate : Infinity;
}

const SLICES = 12;
/** Keeps the distance finite for an engine that can barely hold the lander up. */
const MIN_BRAKING = 0.05;

/** A lander that is coming down spends less on its weight, and stops a little sooner. */
const DESCENDING_SHARE = 0.97;

/** The braking distance at full thrust, integrated over speed by the midpoint rule. */
function stoppingDistance({ now, params, speed }: Situation): number {
  let { fuel } = now;
  let distance = 0;
  for (let slice = SLICES - 0.5; slice > 0; slice--) {
    const vx = (speed * slice) / SLICES;
    const weight = weightOf(params, { height: now.height, vx });
    const braking = thrustLeft(thrustOf(params, fuel), weight);
    const seconds = speed / SLICES / Math.max(MIN_BRAKING, braking);
    distance += vx * seconds;
    fuel = Math.max(0, fuel - params.fuelRate * seconds);
  }
  return DESCENDING_SHARE * distance;
}
