// What the lander's picture carries from frame to frame: its exhaust, and how long it has been down.

import { ease } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { isWreck } from '../../sim/verdict.ts';
import type { Frame } from '../scene.ts';
import { stepExhaust, type Exhaust } from './exhaust.ts';

/** Seconds that the picture holds still at the instant of a crash, and then shakes. */
const FREEZE = 0.12;
const SHAKE = 0.5;
const SHAKE_PIXELS = 9;
/** An altitude below which the feet bear weight. */
const DOWN = 0.01;
/** Seconds by which all that follows a flight has come to rest. */
const LONG_AGO = 60;
/** Seconds for a load to be lifted, or a gate to fade. */
const MEETING = 0.6;

export interface Craft {
  exhaust: Exhaust;
  /** Real seconds that the feet have been down, and that the flight has been over. */
  secondsDown: number;
  secondsOver: number;
  /** And since it was last at rest. */
  secondsAloft: number;
  /** Seconds since the lander broke up, or 0 while it is whole. */
  secondsBroken: number;
  /** For each goal, the real seconds since it was met, or 0. */
  secondsMet: number[];
}

/** With nothing before it, a lander that is down has been so for a long time. */
export function stepCraft(before: Craft | null, { lander, elapsed }: Frame): Craft {
  const past = before ?? {
    exhaust: { particles: [], owed: 0 },
    secondsDown: LONG_AGO,
    secondsOver: LONG_AGO,
    secondsAloft: LONG_AGO,
    secondsMet: [],
  };
  const { exhaust } = past;
  const secondsDown = lander.altitude < DOWN ? past.secondsDown + elapsed : 0;
  const secondsOver = lander.status === 'flying' ? 0 : past.secondsOver + elapsed;
  const secondsMet = (lander.done ?? []).map((isMet, goal) =>
    isMet ? (past.secondsMet[goal] ?? LONG_AGO) + elapsed : 0,
  );
  const secondsAloft = lander.resting ? 0 : past.secondsAloft + elapsed;
  const secondsBroken = isWreck(lander.reason) ? Math.max(0, secondsOver - FREEZE) : 0;
  if (!isWreck(lander.reason)) stepExhaust(exhaust, lander, elapsed);
  return { exhaust, secondsDown, secondsOver, secondsAloft, secondsMet, secondsBroken };
}

/** From 0 as a goal is met, to 1 once the picture has caught up with that. */
export function justMet({ secondsMet }: Craft, goal: number): number {
  return ease((secondsMet[goal] ?? 0) / MEETING);
}

/** How far a crash throws the picture. */
export function shakeOf({ secondsBroken }: Craft): Point {
  const force = secondsBroken > 0 ? SHAKE_PIXELS * Math.max(0, 1 - secondsBroken / SHAKE) ** 2 : 0;
  return { x: force * Math.sin(71 * secondsBroken), y: force * Math.cos(53 * secondsBroken) };
}
