// The flight director: the attitude and lever position that a pilot should hold, shown in gold on
// the instruments, and the correction that is most urgent.

import { sinkOnApproach, type ApproachStyle } from '../../pilot/approach.ts';
import { clamp, shortestWay } from '../../sim/maths.ts';
import type { Briefing, Telemetry } from '../../sim/telemetry.ts';
import type { Guidance } from './guidance/computer.ts';
import { descend } from './guidance/p65.ts';
import { situationOf } from './guidance/situation.ts';

/** The attitude in degrees, and the lever from 0 to 1. */
export interface Positions {
  angle: number;
  lever: number;
}

export type Correction = 'left' | 'right' | 'level' | 'leverUp' | 'leverDown';

/** From higher up, P66's fastest sink would run the tank dry. */
export const P66_CEILING = 400;

/** A lean begun below this might still be there at touchdown. */
const UPRIGHT_BELOW = 3;

/** Within a stick's reach. */
const MAX_LEAN = 25;
/** From this speed up, the lander is left to coast and never hurried. */
const CRUISE = 10;

const TOUCHDOWN_SINK = 0.75;
const SINK_PER_METRE = 0.05;
const STYLE: ApproachStyle = {
  nearEnough: 8,
  slowEnough: 0.8,
  metresPerDrift: 10,
  keep: { least: UPRIGHT_BELOW, most: 15 },
  journey: { seconds: 0, pace: 2.2 },
  fastestClimb: TOUCHDOWN_SINK,
};

/** Errors smaller than these get no correction. Near the ground, the gear allows less tilt. */
const DEAD_BAND = { angle: 6, angleAtGround: 3, anglePerMetre: 0.1, lever: 0.055 };
/** Near the ground, a lever that is one detent too low would spoil a soft landing. */
const FLARE = { altitude: 10, band: 0.02 };

/** A lever error of this many dead bands comes first, however large the attitude error is. */
const LEVER_FIRST = 3;

/** For P66: an approach that is slower than the computer's own, to allow for reaction time. */
export function approachByHand(
  briefing: Briefing,
  now: Telemetry,
  { landingX }: Guidance,
): { angle: number; sink: number } {
  const situation = situationOf(briefing, now, landingX);
  const overhead = TOUCHDOWN_SINK + SINK_PER_METRE * now.altitude;
  const { heading, range, speed, room } = situation;
  const lean = clamp(heading * descend(situation).angle, -MAX_LEAN, speed < CRUISE ? MAX_LEAN : 0);
  return {
    angle: now.altitude < UPRIGHT_BELOW ? 0 : heading * lean,
    sink: sinkOnApproach(STYLE, { range, speed, room, overhead }),
  };
}

/** One correction at a time: the error that is larger relative to its dead band. */
export function correctionFor(
  hand: Positions,
  wanted: Positions,
  altitude: number,
): Correction | null {
  const isFinal = altitude < UPRIGHT_BELOW;
  if (isFinal && Math.abs(hand.angle) > DEAD_BAND.angleAtGround) return 'level';
  const angleBand = Math.min(
    DEAD_BAND.angle,
    DEAD_BAND.angleAtGround + DEAD_BAND.anglePerMetre * altitude,
  );
  const turn = isFinal ? 0 : shortestWay(hand.angle, wanted.angle, 360) / angleBand;
  const isFlaring = altitude < FLARE.altitude && wanted.lever > hand.lever;
  const slide = (wanted.lever - hand.lever) / (isFlaring ? FLARE.band : DEAD_BAND.lever);
  if (Math.max(Math.abs(turn), Math.abs(slide)) < 1) return null;
  if (Math.min(Math.abs(turn), LEVER_FIRST) > Math.abs(slide)) return turn > 0 ? 'right' : 'left';
  return slide > 0 ? 'leverUp' : 'leverDown';
}
