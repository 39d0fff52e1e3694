// The sink rate for an approach: keep some height until the lander has stopped over the site, and
// spread the rest of the descent over the journey. Eagle's computer, its flight director and the
// school's instructor all use this, each with its own tuning.

import { clamp } from '../sim/maths.ts';

export interface ApproachStyle {
  /** A miss and a drift smaller than these are no reason to stay up. */
  nearEnough: number;
  slowEnough: number;
  /** Each m/s of drift counts as this many metres still to go. */
  metresPerDrift: number;
  /** The height to keep: `least`, plus a metre for each metre still to go, up to `most`. */
  keep: { least: number; most: number };
  /** The journey takes `seconds`, and `pace` more for each square root of a metre still to go. */
  journey: { seconds: number; pace: number };
  fastestClimb: number;
}

export interface Approach {
  /** Metres to the place, and the sideways speed. Their signs do not matter. */
  range: number;
  speed: number;
  /** The height above the ground that is in the way. */
  room: number;
  /** The sink that would be right if the lander were over the place already. */
  overhead: number;
}

/** Zero once the lander has stopped over the place. */
export function stillToGo(style: ApproachStyle, range: number, speed: number): number {
  return (
    Math.max(0, Math.abs(range) - style.nearEnough) +
    style.metresPerDrift * Math.max(0, Math.abs(speed) - style.slowEnough)
  );
}

export function sinkOnApproach(style: ApproachStyle, approach: Approach): number {
  const { keep, journey, fastestClimb } = style;
  const { range, speed, room, overhead } = approach;
  const toGo = stillToGo(style, range, speed);
  if (toGo === 0) return overhead;
  const spare = room - Math.min(keep.least + toGo, keep.most);
  const seconds = journey.seconds + journey.pace * Math.sqrt(toGo);
  return clamp(spare / seconds, -fastestClimb, overhead);
}
