// Races: who leads, who has won, and whom to race next.

import { magnitude, shortestWay } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';

/** Metres. Two landings this near are on one pad, and only height is left to race for. */
const SAME_PLACE = 25;

/** A null time is a flight that did not land. */
export function raceOutcome(time: number | null, ghost: number | null): 'won' | 'lost' | 'tied' {
  if (time === ghost) return 'tied';
  return (time ?? Infinity) < (ghost ?? Infinity) ? 'won' : 'lost';
}

/**
 * The function returned gives the seconds by which a lander leads the ghost: how much later the ghost
 * first came as near to where it landed. `states` end at its touchdown.
 */
export function createLeadTimer(states: Telemetry[], width: number): (now: Telemetry) => number {
  const end = states.at(-1);
  if (!end) return () => 0;
  const toGo = ({ x, altitude }: Telemetry): number =>
    magnitude(Math.max(0, Math.abs(shortestWay(x, end.x, width)) - SAME_PLACE), altitude);
  const distances = states.map(toGo);
  return (now) => {
    const left = toGo(now);
    return (states[distances.findIndex((each) => each <= left)] ?? end).time - now.time;
  };
}

/** The slowest of those that a time has not beaten. */
export function nextRung<Rung extends { time: number }>(
  rungs: Rung[],
  time: number,
): Rung | undefined {
  return rungs.filter((rung) => rung.time <= time).sort((a, b) => b.time - a.time)[0];
}
