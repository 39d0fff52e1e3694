// Races: who leads, who has won, and whom to race next.

import { firstIndex } from '../replay/search.ts';
import type { World } from '../sim/forecast.ts';
import { nextStop, type Errand } from '../sim/goals.ts';
import { clamp, lerp, magnitude, shortestWay } from '../sim/maths.ts';
import { interpolate, type Telemetry } from '../sim/telemetry.ts';

/** Metres. Two landings this near are on one pad, and only height is left to race for. */
const SAME_PLACE = 25;
/** Metres. Landers this near at one moment are level. */
const LEVEL = 0.1;
/** In matching the lander to a moment of the ghost's flight: the cost of each metre across, and of each second. */
const COSTS = { across: 0.3, seconds: 0.1 };

/** A null time is a flight that did not land. */
export function raceOutcome(time: number | null, ghost: number | null): 'won' | 'lost' | 'tied' {
  if (time === ghost) return 'tied';
  return (time ?? Infinity) < (ghost ?? Infinity) ? 'won' : 'lost';
}

/**
 * The function returned gives the seconds by which a lander leads the ghost: how much later the ghost
 * was as near to the end. Over a ridge it was that near several times, and the one nearest in
 * place and time counts. `states` end at its touchdown.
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

  function isLevel(now: Telemetry): boolean {
    const next = firstIndex(states, ({ time }) => time > now.time);
    const [from, to] = [states[next - 1], states[next]];
    if (!from || !to) return false;
    const ghost = interpolate(
      from,
      to,
      (now.time - from.time) / (to.time - from.time),
      terrain.width,
    );
    return magnitude(shortestWay(now.x, ghost.x, terrain.width), ghost.height - now.height) < LEVEL;
  }

  return (now) => {
    if (isLevel(now)) return 0;
    const left = toGo(now);
    let [lead, leastCost] = [end.time - now.time, Infinity];
    for (let index = 1; index < states.length; index++) {
      const from = distances[index - 1] as number;
      const to = distances[index] as number;
      const [before, after] = [states[index - 1] as Telemetry, states[index] as Telemetry];
      // What is left to go jumps at a hoop, so between the states on either side it goes by x.
      const isAtHoop = !after.resting && from - to > terrain.width && left <= from && left >= to;
      const way = ({ x }: Telemetry): number => shortestWay(before.x, x, terrain.width);
      const share = isAtHoop ? way(now) / way(after) : (left - from) / (to - from);
      const part = clamp(share || 0, 0, 1);
      const miss = isAtHoop ? 0 : Math.abs(lerp(from, to, part) - left);
      if (miss >= leastCost) continue;
      const gap = lerp(before.time, after.time, part) - now.time;
      const x = before.x + part * way(after);
      const across = shortestWay(now.x, x, terrain.width);
      const cost = miss + COSTS.across * Math.abs(across) + COSTS.seconds * Math.abs(gap);
      if (cost < leastCost) [lead, leastCost] = [gap, cost];
    }
    return lead;
  };
}

/** The slowest of those that a time has not beaten. */
export function nextRival<Rival extends { time: number }>(
  rivals: Rival[],
  time: number,
): Rival | undefined {
  return rivals.filter((rival) => rival.time <= time).sort((a, b) => b.time - a.time)[0];
}
