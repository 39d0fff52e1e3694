// The lander's animation state, kept from frame to frame: its exhaust particles and its timers.

import { ease } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { isWreck } from '../../sim/verdict.ts';
import type { Frame } from '../scene.ts';
import { stepExhaust, type Exhaust } from './exhaust.ts';

/** The seconds of hit stop (a freeze frame) at a crash, and of screen shake after it. */
const HIT_STOP = 0.12;
const SHAKE = 0.5;
const SHAKE_PIXELS = 9;
/** An altitude below which the feet bear weight. */
const DOWN = 0.01;
/** Seconds after which every animation has finished. */
const LONG_AGO = 60;
/** Seconds for a load to be lifted, or a gate to fade. */
const GOAL_SECONDS = 0.6;

export interface Craft {
  exhaust: Exhaust;
  /** Real seconds that the feet have been down, and that the flight has been over. */
  secondsDown: number;
  secondsOver: number;
  /** Real seconds since it was last at rest. */
  secondsAloft: number;
  /** Seconds since the lander broke up, or 0 while it is whole. */
  secondsBroken: number;
  /** For each goal, the real seconds since it was met, or 0. */
  secondsMet: number[];
}

/** With no earlier state, as after a seek, the animations count as finished. */
export function stepCraft(before: Craft | null, { lander, elapsed }: Frame): Craft {
  const previous = before ?? {
    exhaust: { particles: [], pending: 0 },
    secondsDown: LONG_AGO,
    secondsOver: LONG_AGO,
    secondsAloft: LONG_AGO,
    secondsMet: [],
  };
  const { exhaust } = previous;
  const secondsDown = lander.altitude < DOWN ? previous.secondsDown + elapsed : 0;
  const secondsOver = lander.status === 'flying' ? 0 : previous.secondsOver + elapsed;
  const secondsMet = (lander.done ?? []).map((isMet, goal) =>
    isMet ? (previous.secondsMet[goal] ?? LONG_AGO) + elapsed : 0,
  );
  const secondsAloft = lander.resting ? 0 : previous.secondsAloft + elapsed;
  const secondsBroken = isWreck(lander.reason) ? Math.max(0, secondsOver - HIT_STOP) : 0;
  if (!isWreck(lander.reason)) stepExhaust(exhaust, lander, elapsed);
  return { exhaust, secondsDown, secondsOver, secondsAloft, secondsMet, secondsBroken };
}

/** The progress, from 0 to 1, of the animation that plays when a goal is met. */
export function goalProgress({ secondsMet }: Craft, goal: number): number {
  return ease((secondsMet[goal] ?? 0) / GOAL_SECONDS);
}

/** The offset of the screen shake, in pixels. */
export function shakeOf({ secondsBroken }: Craft): Point {
  const force = secondsBroken > 0 ? SHAKE_PIXELS * Math.max(0, 1 - secondsBroken / SHAKE) ** 2 : 0;
  return { x: force * Math.sin(71 * secondsBroken), y: force * Math.cos(53 * secondsBroken) };
}
