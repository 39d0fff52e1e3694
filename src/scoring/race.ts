// Races: who leads, who has won, and whom to race next.

import type { World } from '../sim/forecast.ts';
import { nextStop, type Errand } from '../sim/goals.ts';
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
 * first came as near to the end. `states` end at its touchdown.
 */
export function createLeadTimer(
  states: Telemetry[],
  world: Errand & Pick<World, 'terrain'>,
): (now: Telemetry) => number {
  const end = states.at(-1);
  if (!end) return () => 0;
  const { terrain, goals } = world;
  const toGo = (now: Telemetry): number => {
    const stop = goals && nextStop(world, terrain, now);
    const way = Math.abs(shortestWay(now.x, (stop ?? end).x, terrain.width));
    if (!stop) return magnitude(Math.max(0, way - SAME_PLACE), now.altitude);
    // A goal counts for more than any distance, and height counts only over the pad.
    const left = (now.done ?? []).filter((isMet) => !isMet).length;
    const isOver = way < (stop.pad?.width ?? 0) / 2;
    return terrain.width * (3 * left + (isOver ? 0 : 1)) + (isOver ? now.altitude : way);
  };
  const distances = states.map(toGo);
  return (now) => {
    const left = toGo(now);
    return (states[distances.findIndex((each) => each <= left)] ?? end).time - now.time;
  };
}

/** The slowest of those that a time has not beaten. */
export function nextRival<Rival extends { time: number }>(
  rivals: Rival[],
  time: number,
): Rival | undefined {
  return rivals.filter((rival) => rival.time <= time).sort((a, b) => b.time - a.time)[0];
}
