// The lander's animation state, kept from frame to frame: its exhaust particles and its timers.

import { clamp, ease, lerp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { isWreck } from '../../sim/verdict.ts';
import type { Frame } from '../scene.ts';
import { stepExhaust, type Exhaust } from './exhaust.ts';

/** The seconds of hit stop (a freeze frame) at a crash, and of screen shake after it. */
export const HIT_STOP = 0.12;
const SHAKE = 0.5;
const SHAKE_PIXELS = { least: 4, most: 14 };
/** In m/s: the speeds of the least crash and of the greatest. */
const IMPACT = { least: 2.5, most: 20 };
/** A crash above this altitude is with another craft, and not with the ground. */
export const ORBIT = 1000;
/** An altitude below which the feet bear weight. */
const DOWN = 0.01;
/** Seconds after which every animation has finished. */
export const LONG_AGO = 60;
/** Seconds for a load to be lifted, or a gate to fade. */
const GOAL_SECONDS = 0.8;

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

/** With no earlier state, as after a seek, the animations count as finished, unless the frame says when it is. */
export function stepCraft(before: Craft | null, frame: Frame): Craft {
  const { lander, elapsed } = frame;
  const since = lander.status === 'flying' ? LONG_AGO : (frame.secondsOver ?? LONG_AGO);
  const previous = before ?? {
    exhaust: { particles: [], pending: 0 },
    secondsDown: since,
    secondsOver: LONG_AGO,
    secondsAloft: LONG_AGO,
    secondsMet: [],
  };
  const { exhaust } = previous;
  const secondsDown = lander.altitude < DOWN ? previous.secondsDown + elapsed : 0;
  const secondsOver =
    lander.status === 'flying' ? 0 : (frame.secondsOver ?? previous.secondsOver + elapsed);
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

/** How hard a crash was, from 0 to 1. */
export function violenceOf({ vx, vy, other, altitude }: Telemetry): number {
  const struck = other && altitude > ORBIT ? other : { vx: 0, vy: 0 };
  const speed = Math.hypot(vx - struck.vx, vy - struck.vy);
  return clamp((speed - IMPACT.least) / (IMPACT.most - IMPACT.least), 0, 1);
}

/** The offset of the screen shake, in pixels. */
export function shakeOf({ secondsBroken }: Craft, lander: Telemetry): Point {
  const pixels = lerp(SHAKE_PIXELS.least, SHAKE_PIXELS.most, violenceOf(lander));
  const force = secondsBroken > 0 ? pixels * Math.max(0, 1 - secondsBroken / SHAKE) ** 2 : 0;
  return { x: force * Math.sin(71 * secondsBroken), y: force * Math.cos(53 * secondsBroken) };
}
