// Advice for what only speed and rock bring about: a pad overshot, a hoop missed, or rock struck.

import type { Flight } from '../sim/flight.ts';
import { worldAt, worldOf } from '../sim/forecast.ts';
import { nextStop } from '../sim/goals.ts';
import { magnitude, shortestWay } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { FAST, headroomOf, isFastOrRocky, isSprint } from './obstacles.ts';
import { brakingOf, isLeaningBack, padAhead } from './stopping.ts';

/** In metres and seconds. Only a sprint's instruments have SPEED, and the others' have DRIFT. */
export type SprintAdvice =
  | { kind: 'brake-sooner'; before: number }
  | {
      kind: 'line-up' | 'slow-for-rock' | 'slow-for-ground';
      speed: number;
      dial: 'speed' | 'drift';
    }
  | { kind: 'mind-roof'; gap: number }
  | { kind: 'find-gap' };

/** A late hand: its seconds, and the share of the furthest lean that it dares. */
const HAND = { lag: 0.8, lean: 0.85 };
/** The share of the speed that went wrong to try next, and the least that is worth asking for. */
const SLOWER = { share: 0.75, least: 6 };
/** Seconds before a mistake over which that speed is taken. */
const RUN_UP = 3;
/** Metres: a roof this near was what the craft struck, and this much is safe to keep from it. */
const ROOF = { struck: 1, safe: 6 };

export function hasHitRoof(flight: Flight): boolean {
  const { telemetry } = flight;
  return telemetry.reason === 'rock' && headroomOf(flight, telemetry) < ROOF.struck;
}

/** Whether it crashed on its pad at speed, or beyond it and still moving away. */
export function hasOvershot(flight: Flight): boolean {
  const { setup, terrain, telemetry, touchdown } = flight;
  const pad = nextStop(setup, terrain, telemetry)?.pad;
  if (!pad || !touchdown || !isFastOrRocky(worldOf(flight))) return false;
  const { x, vx } = touchdown;
  const beyond = Math.sign(vx) * shortestWay(pad.x, x, terrain.width);
  // One that never reached its pad, and flew off the wrong way, began on this side of it.
  const began = Math.sign(vx) * shortestWay(pad.x, setup.start.x, terrain.width);
  const least = beyond > pad.width / 2 && began < 0 ? setup.params.maxDrift : FAST;
  return beyond > -pad.width / 2 && Math.abs(vx) >= least;
}

/** Null if none of these went wrong. The first mistake since the last goal is the one to mend. */
export function sprintAdvice(flight: Flight, states: Telemetry[]): SprintAdvice | null {
  const { telemetry, setup, terrain } = flight;
  if (!isFastOrRocky(worldOf(flight))) return null;
  const end = flight.touchdown ?? telemetry;
  const hasFinished = telemetry.status === 'landed';
  const met = ({ done = [] }: Telemetry): number => done.filter(Boolean).length;
  const slower = (at: Telemetry): { speed: number; dial: 'speed' | 'drift' } => {
    const runUp = states.filter(({ time }) => time > at.time - RUN_UP && time <= at.time);
    const fastest = Math.max(...[at, ...runUp].map(({ vx, vy }) => magnitude(vx, vy)));
    const speed = Math.floor(SLOWER.share * fastest);
    return { speed, dial: isSprint(setup) ? 'speed' : 'drift' };
  };

  for (const [index, state] of states.entries()) {
    const before = states[index - 1];
    if (!before || met(before) !== met(state) || Math.abs(state.vx) < FAST) continue;
    if (!hasFinished && met(state) < met(end)) continue;
    const stop = nextStop(setup, terrain, state);
    const wayFrom = ({ x }: Telemetry): number =>
      Math.sign(state.vx) * shortestWay(x, stop?.x ?? x, terrain.width);
    if (wayFrom(before) <= 0 || wayFrom(state) > 0) continue;
    if (stop?.pad) return brakeSooner(flight, states.slice(0, index));
    if (slower(state).speed >= SLOWER.least) return { kind: 'line-up', ...slower(state) };
  }
  if (hasFinished || telemetry.fuel === 0) return null;
  if (hasOvershot(flight)) return brakeSooner(flight, states);

  const wasFast = Math.abs(end.vx) >= FAST && slower(end).speed >= SLOWER.least;
  if (telemetry.reason !== 'rock')
    return wasFast && flight.touchdown ? { kind: 'slow-for-ground', ...slower(end) } : null;
  if (wasFast) return { kind: 'slow-for-rock', ...slower(end) };
  return end.vy < 0 && !hasHitRoof(flight)
    ? { kind: 'find-gap' }
    : { kind: 'mind-roof', gap: ROOF.safe };
}

/** Metres sooner than the player did lean back, which may have been in a dive with little thrust. */
const SOONER = 20;

/** From the last place where a late hand could still have stopped over the pad. */
function brakeSooner(flight: Flight, states: Telemetry[]): SprintAdvice | null {
  let leanedAt = 0;
  for (const state of states.toReversed()) {
    const world = worldAt(flight, state);
    const distance = padAhead(world, state)?.distance ?? 0;
    const speed = Math.abs(state.vx);
    const braking = brakingOf(world.params, state.fuel, HAND.lean);
    const stopping = speed * (HAND.lag + speed / (2 * braking));
    if (isLeaningBack(world.params, state)) leanedAt = distance;
    else if (distance > Math.max(stopping, leanedAt + SOONER))
      return { kind: 'brake-sooner', before: 5 * Math.ceil(distance / 5) };
  }
  return null;
}
