// What a flying instructor would say next, to a pupil who hears it late and does only that.

import { sinkOnApproach, stillToGo, type ApproachStyle } from '../pilot/approach.ts';
import { hoverThrottle, predictBraking, type World } from '../sim/forecast.ts';
import { clamp, shortestWay, sin } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { cueFor } from './cue.ts';

export type Instruction = 'left' | 'right' | 'level' | 'more' | 'less' | 'fall' | 'ready' | 'burn';

/** A learner's approach: no faster than this, and slowing this gently. */
const CRUISE = 3;
const SPEED_PER_METRE = 0.12;
const STYLE: ApproachStyle = {
  nearEnough: 11,
  slowEnough: 0.7,
  metresPerDrift: 1,
  keep: { least: 12, most: 12 },
  journey: { seconds: 10, pace: 0 },
  fastestClimb: Infinity,
};
/** Degrees that count as leaning, and that are lean enough. */
const LEANING = 4;
const GOOD_LEAN = 8;
/** Seconds from a thing being said to its being done. */
const LAG = 0.8;

/** A lean begun below this might still be there at touchdown. */
const UPRIGHT_BELOW = 3;
const NEAR_SINK = 0.8;
const TOUCHDOWN_SINK = 0.8;
const SINK_PER_METRE = 0.1;

/** Seconds of warning before the late burn, which is more than an expert needs. */
const BURN_NOTICE = 1.2;
const READY_NOTICE = 2.6;
/** The late burn's tank has nothing to spare for a slow finish, so it stays near the limit. */
const LATE_BURN_SINK = 0.5;
/** Above this, a lander that has been slowed is let fall again. */
const FALL_ABOVE = 30;

export interface Lesson {
  targetX: number;
  /** Fall first, and burn as late as is safe. */
  isLateBurn?: boolean;
  /** What differs from a first lesson: a smaller pad, or a longer way. */
  style?: Partial<ApproachStyle>;
  cruise?: number;
}

export function instructionFor(world: World, lesson: Lesson, now: Telemetry): Instruction {
  const { targetX, isLateBurn, cruise = CRUISE } = lesson;
  const style = { ...STYLE, ...lesson.style };
  const lateBurn = isLateBurn && lateBurnFor(world, now);
  if (lateBurn) return lateBurn;

  const { params, terrain } = world;
  const toGo = shortestWay(now.x, targetX, terrain.width);
  const isThere = stillToGo(style, toGo, now.vx) === 0;
  const mayLean = !isThere && now.altitude > UPRIGHT_BELOW;
  const lean = leanFor(
    now,
    mayLean ? shortfallOf(now, clamp(toGo * SPEED_PER_METRE, -cruise, cruise), params.gravity) : 0,
  );
  if (lean === 'level' && !mayLean) return lean;
  const cue = cueFor(world, now);
  if (cue === 'burn') return 'burn';

  const overhead = TOUCHDOWN_SINK + SINK_PER_METRE * now.altitude;
  const approach = { range: toGo, speed: now.vx, room: now.altitude, overhead };
  const wantedSink = sinkOnApproach(style, approach);
  const needsMore = -now.vy > wantedSink + (isLateBurn ? LATE_BURN_SINK : 0);
  const isThrottleRight = needsMore === now.throttle > hoverThrottle(params, now.fuel);
  // An errand is flown level, where a pupil is always a little high or low, and must still be steered.
  const mayWait = world.goals
    ? cue === 'drift' || Math.abs(now.vy + wantedSink) < NEAR_SINK
    : !needsMore;
  // With the engine off, leaning does nothing.
  if (lean && now.throttle > 0 && (isThrottleRight || mayWait)) return lean;
  return needsMore ? 'more' : 'less';
}

/** The drift to be gained, allowing for what the present lean will add before it can be undone. */
function shortfallOf({ angle, vx }: Telemetry, wanted: number, gravity: number): number {
  return wanted - vx - gravity * sin(angle) * LAG;
}

function leanFor({ angle }: Telemetry, shortfall: number): Instruction | null {
  if (Math.abs(shortfall) < STYLE.slowEnough / 2) return Math.abs(angle) > LEANING ? 'level' : null;
  if (angle * Math.sign(shortfall) > GOOD_LEAN) return null;
  return shortfall > 0 ? 'right' : 'left';
}

/** Fall, then burn until the fall is gentle. Null once it is, as the rest is lesson 1. */
function lateBurnFor(world: World, now: Telemetry): Instruction | null {
  const { maxSink } = world.params;
  const isTooLateAfter = (delay: number): boolean =>
    predictBraking(world, { ...now, throttle: 0 }, delay).sink > maxSink;
  if (-now.vy > maxSink && isTooLateAfter(BURN_NOTICE)) return 'burn';
  if (now.altitude < FALL_ABOVE) return null;
  return isTooLateAfter(READY_NOTICE) ? 'ready' : 'fall';
}
