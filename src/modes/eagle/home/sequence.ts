// The order of the rendezvous burns. Each is chosen from the present state, so a missed one is made up.

import { magnitude } from '../../../sim/maths.ts';
import { apsides } from '../../../sim/orbit.ts';
import {
  arrivalAfter,
  brakingChange,
  cdhChange,
  csiChange,
  insertionChange,
  interceptChange,
  tpiTime,
  type Burn,
} from './burns.ts';
import type { BurnName } from './guidance.ts';
import { periodOf, secondsToHighPoint, pairAt, lineOfSight, type Pair } from './kepler.ts';

/** Seconds in which to turn right round before a burn. */
const TIME_TO_TURN = 25;
/** Seconds from giving up on a burn to offering it again. */
const RETRY = 120;
/** Seconds before arrival, and the least m/s worth a burn then. The approach takes up the rest. */
const CORRECTIONS = [
  { before: 1500, worth: 0.25 },
  { before: 400, worth: 0.5 },
];
/** In m/s. Less than this is not worth a burn. */
const WORTH = { insertion: 4, trim: 1, any: 0.1 };
/** Nearer than this, in metres, the approach needs no more orbital mechanics. */
const APPROACH_RANGE = 3000;
/** An orbit whose two ends differ by less than this is past csi and cdh. */
const ROUND_ENOUGH = 3000;

function sizeOf(burn: Burn, pair: Pair): number {
  const { x, y } = burn.change(pairAt(pair, Math.max(burn.at, pair.time)));
  return magnitude(x, y);
}

/** For a flight that is joined in orbit. Null where it is near enough to approach. */
export function firstBurn(pair: Pair): Burn | null {
  if (rangeOf(pair) < APPROACH_RANGE) return null;
  const { low, high } = apsides(pair.eagle, pair.params);
  return high - low < ROUND_ENOUGH ? tpi(pair) : csi(pair);
}

export function afterInsertion(pair: Pair): Burn {
  const trim: Burn = { name: 'trim', at: pair.time + TIME_TO_TURN, change: insertionChange };
  return Math.abs(insertionChange(pair).x) > WORTH.insertion ? trim : csi(pair);
}

/** `stage` is the burn that has just been made or trimmed. Null where the approach comes next. */
export function burnAfter(
  stage: BurnName,
  made: Burn,
  pair: Pair,
  secondsToBrake: (speed: number) => number,
): Burn | null {
  if (stage === 'insertion') return csi(pair);
  if (stage === 'braking') return rangeOf(pair) < APPROACH_RANGE ? null : tpi(pair, soon(pair));
  if (made.arrival !== undefined) return onTheWay(pair, made.arrival, secondsToBrake);
  if (stage === 'cdh') return tpi(pair);
  const at = pair.time + periodOf(pair.eagle, pair.params) / 2;
  const cdh: Burn = { name: 'cdh', at, change: cdhChange };
  return sizeOf(cdh, pair) < WORTH.any ? tpi(pair) : unlessTpiIsFirst(cdh, pair);
}

/** The same burn again, if it has left much undone or overdone. */
export function trimOf(made: Burn, pair: Pair): Burn | null {
  const { x, y } = made.change(pair);
  if (made.name === 'braking' || !(magnitude(x, y) > WORTH.trim)) return null;
  return { ...made, name: 'trim', at: soon(pair) };
}

/** A burn that was let go by is offered again, unless the next can do its work. */
export function retryOf(skipped: Burn, pair: Pair): Burn | null {
  const at = pair.time + RETRY;
  if (skipped.name === 'tpi') return tpi(pair, at);
  const isNeeded = skipped.name === 'csi' || skipped.name === 'cdh';
  return isNeeded ? unlessTpiIsFirst({ ...skipped, at }, pair) : null;
}

function csi(pair: Pair): Burn {
  const at = Math.max(soon(pair), pair.time + secondsToHighPoint(pair.eagle, pair.params));
  return unlessTpiIsFirst({ name: 'csi', at, change: csiChange }, pair);
}

/** Where Columbia will not be caught up with for a long time, the orbit is made lower first. */
function tpi(pair: Pair, due = tpiTime(pair)): Burn {
  if (due === Infinity) return csi(pair);
  const at = Math.max(due, soon(pair));
  const arrival = arrivalAfter(pair, at);
  return { name: 'tpi', at, arrival, change: (now) => interceptChange(now, arrival) };
}

function unlessTpiIsFirst(burn: Burn, pair: Pair): Burn {
  const due = tpiTime(pair, burn.at);
  return due < burn.at ? tpi(pair, due) : burn;
}

function onTheWay(pair: Pair, arrival: number, secondsToBrake: (speed: number) => number): Burn {
  const change: Burn['change'] = (now) => interceptChange(now, arrival);
  for (const { before, worth } of CORRECTIONS) {
    const burn: Burn = { name: 'mid-course', at: arrival - before, arrival, change };
    if (burn.at > soon(pair) && sizeOf(burn, pair) > worth) return burn;
  }
  const braking: Burn = { name: 'braking', at: arrival, change: brakingChange };
  // Half of the burn comes before the arrival, so that it stops there.
  const at = arrival - secondsToBrake(sizeOf(braking, pair)) / 2;
  return { ...braking, at: Math.max(at, soon(pair)) };
}

function soon({ time }: Pair): number {
  return time + TIME_TO_TURN;
}

function rangeOf(pair: Pair): number {
  const { x, height } = lineOfSight(pair);
  return magnitude(x, height);
}
