// What the lander's picture carries from frame to frame: its exhaust, and how long it has been down.

import type { Point } from '../../sim/pose.ts';
import { isWreck } from '../../sim/verdict.ts';
import type { Frame } from '../scene.ts';
import { stepExhaust, type Exhaust } from './exhaust.ts';
import type { Wreck } from './wreck.ts';

/** Seconds that the picture holds still at the instant of a crash, and then shakes. */
const FREEZE = 0.12;
const SHAKE = 0.5;
const SHAKE_PIXELS = 9;
/** An altitude below which the feet bear weight. */
const DOWN = 0.01;
/** Seconds by which all that follows a flight has come to rest. */
const LONG_AGO = 60;

export interface Craft {
  exhaust: Exhaust;
  /** Real seconds that the feet have been down, and that the flight has been over. */
  secondsDown: number;
  secondsOver: number;
  /** Seconds since the lander broke up, or 0 while it is whole. */
  secondsBroken: number;
  /** Its pieces, once they have been drawn. */
  wreck?: Wreck;
}

/** With nothing before it, a lander that is down has been so for a long time. */
export function stepCraft(before: Craft | null, { lander, elapsed }: Frame): Craft {
  const past = before ?? {
    exhaust: { particles: [], owed: 0 },
    secondsDown: LONG_AGO,
    secondsOver: LONG_AGO,
  };
  const { exhaust } = past;
  const secondsDown = lander.altitude < DOWN ? past.secondsDown + elapsed : 0;
  const secondsOver = lander.status === 'flying' ? 0 : past.secondsOver + elapsed;
  if (isWreck(lander.reason))
    return { ...past, secondsDown, secondsOver, secondsBroken: Math.max(0, secondsOver - FREEZE) };
  stepExhaust(exhaust, lander, elapsed);
  return { exhaust, secondsDown, secondsOver, secondsBroken: 0 };
}

/** How far a crash throws the picture. */
export function shakeOf({ secondsBroken }: Craft): Point {
  const force = secondsBroken > 0 ? SHAKE_PIXELS * Math.max(0, 1 - secondsBroken / SHAKE) ** 2 : 0;
  return { x: force * Math.sin(71 * secondsBroken), y: force * Math.cos(53 * secondsBroken) };
}
