// The result's one piece of advice, as data. Nobody flies the same flight twice, so after a failure
// it is a rule to fly by, with a figure taken from the flight and room for a slow hand.

import { chooseAim, isFitGround } from '../pilot/aim.ts';
import { fuelBurned, accuracyOf } from '../scoring/score.ts';
import { precisionOf, type Precision } from '../scoring/stars.ts';
import { timeOf } from '../scoring/targets.ts';
import { fullThrust } from '../sim/dynamics.ts';
import { briefingOf, type Flight } from '../sim/flight.ts';
import { predictBraking, worldOf } from '../sim/forecast.ts';
import { nextStop } from '../sim/goals.ts';
import { clamp, shortestWay, tan } from '../sim/maths.ts';
import type { Params } from '../sim/params.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { padIndexAt } from '../sim/verdict.ts';
import { hasHitHillside } from './cue.ts';
import { isSprint } from './obstacles.ts';
import { sprintAdvice, type SprintAdvice } from './sprint-advice.ts';

/** In metres, seconds and percent of the tank. `from` is the altitude at which to act. */
export type Advice =
  /** Give full thrust, and then hold this sink. Eagle's engine is strong, so it only holds the sink. */
  | { kind: 'brake' | 'level-and-brake' | 'slow-down'; from: number; sink: number }
  /** The tank ran dry. Hold the first sink down to that altitude, and then the second. */
  | { kind: 'sink-faster'; fast: number; from: number; sink: number }
  | { kind: 'stop-drift' | 'level-out'; from: number }
  /** Stay this high until stopped over the pad, or over fit ground this far to the right. */
  | { kind: 'to-pad'; height: number }
  | { kind: 'to-good-ground'; height: number; way: number }
  /** No figure would help: among hills, on an errand's way, or with dead instruments. */
  | { kind: 'over-hills' | 'hurry' | 'spend-less' | 'fly-higher' | 'by-eye' }
  /** Eagle never braked, which takes the whole of its approach. */
  | { kind: 'follow-gold' }
  | SprintAdvice
  | { kind: 'none' }
  // The rest follow a landing, and name the next thing to try for.
  | { kind: 'precision'; missed: Precision }
  | { kind: 'save-fuel'; par?: number | undefined }
  /** On a sprint, fuel goes by the time aloft. */
  | { kind: 'keep-speed'; par: number }
  | { kind: 'quicker'; seconds: number }
  | { kind: 'bolder'; multiplier: number }
  | { kind: 'perfect' };

interface Flown {
  flight: Flight;
  /** A few for each second, in order. */
  states: Telemetry[];
}

/** What the mission asks and gives. Fuel goes by par if there is one, or else by the mode's fuel score. */
interface Terms {
  par?: number;
  ace?: number | null;
  fuelScore: (flight: Flight) => number;
  hasDeadInstruments?: boolean;
  hasFlightDirector?: boolean | undefined;
}

/** Seconds from seeing a figure to having acted on it. Eagle's lever is slow to run up by keys. */
const LAG = { springLever: 0.65, eagle: 2, lean: 2.5 };
/** The share of the gear's limit to sink at. A hand on an on/off key overshoots it by as much again. */
const GENTLE_SHARE = 0.4;
/** A fast sink: its share of the fastest possible, its most in Eagle, and how far a hand overshoots it. */
const FAST = { share: 0.7, inEagle: 4, overshoot: 0.8 };
/** Degrees: the least lean that a player might use against a drift, and one that wastes thrust. */
const TIMID_LEAN = 10;
const WASTEFUL_LEAN = 12;
/** Metres to stay up: with room to lean, and with room to travel. */
const HEIGHT = { toLean: 5, toTravel: 10 };
/** Faster than this, Eagle has kept most of the speed of its approach. */
const UNBRAKED_DRIFT = 5;
/** Faster than this, the flight went wrong long before the landing. */
const HOPELESS_DRIFT = 50;
/** Only so many seconds before the end are looked into. */
const LOOK_BACK = 120;
/** Below this fuel score, fuel is what a landing with no par should work on. */
const THIRSTY = 1 / 3;

export function adviceFor(flown: Flown, terms: Terms): Advice {
  const { telemetry, touchdown, setup } = flown.flight;
  if (telemetry.status === 'landed') return nextStep(flown, terms);
  const ofSpeed = sprintAdvice(flown.flight, flown.states);
  if (ofSpeed) return ofSpeed;
  if (telemetry.reason === 'late') return { kind: 'hurry' };
  if (setup.goals && telemetry.fuel === 0) return { kind: 'spend-less' };
  if (terms.hasFlightDirector && Math.abs(touchdown?.vx ?? 0) > UNBRAKED_DRIFT)
    return { kind: 'follow-gold' };
  if (!telemetry.reason || !touchdown || Math.abs(touchdown.vx) > HOPELESS_DRIFT)
    return { kind: 'none' };
  if (terms.hasDeadInstruments) return { kind: 'by-eye' };
  if (hasFallenDry(flown.flight))
    return saveFuel(flown.flight, (flown.states[0]?.height ?? 0) - touchdown.height);

  // Only the last leg is looked into, since the ones before it ended well.
  const legStart = flown.states.findLastIndex(
    ({ resting, time }) => resting || time < touchdown.time - LOOK_BACK,
  );
  const states = flown.states.slice(legStart + 1);
  return telemetry.reason === 'sink'
    ? brake({ ...flown, states })
    : steer({ ...flown, states }, touchdown);
}

export function hasFallenDry({ telemetry: { reason, fuel } }: Flight): boolean {
  return reason === 'sink' && fuel === 0;
}

const isEagle = ({ maxPartThrottle }: Params): boolean => maxPartThrottle < 1;
const lagOf = (params: Params): number => (isEagle(params) ? LAG.eagle : LAG.springLever);
const gentleSink = ({ maxSink }: Params): number => Math.min(1, GENTLE_SHARE * maxSink);

function brake({ flight, states }: Flown): Advice {
  const { params } = flight;
  const last = lastChance(flight, states);
  if (!last) return { kind: 'none' };
  const figures = { from: Math.ceil(last.altitude), sink: gentleSink(params) };
  if (isEagle(params)) return { kind: 'slow-down', ...figures };
  const wasLeaning = states.some(
    ({ time, angle }) => time >= last.time && Math.abs(angle) > WASTEFUL_LEAN,
  );
  return { kind: wasLeaning ? 'level-and-brake' : 'brake', ...figures };
}

/** Fuel goes by the time aloft, so most of the way down is flown fast. */
function saveFuel({ params, setup }: Flight, drop: number): Advice {
  const { gravity, maxPartThrottle } = params;
  const braking = maxPartThrottle * fullThrust(params, setup.start.fuel) - gravity;
  if (braking <= 0 || drop <= 0) return { kind: 'none' };
  // A free fall followed by one burn would peak at this sink.
  const peak = Math.sqrt((2 * drop * gravity * braking) / (gravity + braking));
  const fast = clamp(Math.round(FAST.share * peak), 2, isEagle(params) ? FAST.inEagle : Infinity);
  const worst = fast + FAST.overshoot;
  const from = Math.ceil(fast * lagOf(params) + (worst * worst) / (2 * braking));
  return { kind: 'sink-faster', fast, from, sink: gentleSink(params) };
}

const STRIDE = 8;

/** The last state from which a late hand stops the fall, or else the first, if a prompt one lands. */
function lastChance(flight: Flight, states: Telemetry[]): Telemetry | undefined {
  const world = worldOf(flight);
  const sinkFrom = (state: Telemetry, delay: number): number =>
    predictBraking(world, { ...state, throttle: 0 }, delay).sink;
  const isSafe = (state: Telemetry): boolean => sinkFrom(state, lagOf(world.params)) === 0;
  // A forecast is dear, so it strides back, and then looks closely at one stride.
  const rough = states.findLastIndex((state, index) => index % STRIDE === 0 && isSafe(state));
  if (rough >= 0) return states.slice(rough, rough + STRIDE).findLast(isSafe);
  const [first] = states;
  return first && sinkFrom(first, 0) < world.params.maxSink ? first : undefined;
}

/** The place comes first, since stopping over it mends a drift as well. */
function steer({ flight, states }: Flown, touchdown: Telemetry): Advice {
  const { params, setup, terrain, telemetry } = flight;
  const stop = nextStop(setup, terrain, telemetry);
  if (stop?.goal?.kind === 'gate') return { kind: 'fly-higher' };
  // A hill beyond the pad was never in the way.
  const isShort = stop && shortestWay(touchdown.x, stop.x, terrain.width) * touchdown.vx > 0;
  if (isShort && hasHitHillside(flight)) return { kind: 'over-hills' };
  const isFit =
    params.padsRequired > 0
      ? padIndexAt(flight, flight.motion) >= 0
      : isFitGround(briefingOf(flight), touchdown.x);
  const isMotion = telemetry.reason === 'drift' || telemetry.reason === 'tilt';
  if (!isFit || !isMotion) return stopOver(flight);

  // A lean against a drift is no fault, so the cure for that tilt is to begin it sooner.
  const levelBy = touchdown.time - LAG.lean;
  const drift = states.reduce(
    (most, { time, vx }) => (time < levelBy ? most : Math.max(most, Math.abs(vx))),
    Math.abs(touchdown.vx),
  );
  const isSliding = drift >= params.maxDrift;
  const since = levelBy - (isSliding ? drift / (params.gravity * tan(TIMID_LEAN)) : 0);
  if (isSliding && since < (states[0]?.time ?? Infinity)) return stopOver(flight);
  const altitudes = states.filter(({ time }) => time >= since).map(({ altitude }) => altitude);
  const from = Math.ceil(Math.max(HEIGHT.toLean, ...altitudes));
  return { kind: isSliding ? 'stop-drift' : 'level-out', from };
}

/** Metres into a patch of fit ground that are worth going, to leave room for a miss. */
const INTO_PATCH = 8;

function stopOver(flight: Flight): Advice {
  const height = HEIGHT.toTravel;
  const briefing = briefingOf(flight);
  const { x } = flight.telemetry;
  if (briefing.params.padsRequired > 0) return { kind: 'to-pad', height };
  const edge = chooseAim(briefing, x, x);
  if (!isFitGround(briefing, edge)) return { kind: 'none' };
  const side = Math.sign(edge - x) || Math.sign(flight.touchdown?.vx ?? 0) || 1;
  let depth = 0;
  while (depth < 2 * INTO_PATCH && isFitGround(briefing, edge + side * (depth + 1))) depth++;
  return {
    kind: 'to-good-ground',
    height,
    way: Math.round(edge - x) + side * Math.ceil(depth / 2),
  };
}

function nextStep({ flight, states }: Flown, { par, fuelScore, ace }: Terms): Advice {
  const missed = precisionOf(flight).find(({ value, limit }) => value > limit);
  if (missed) return { kind: 'precision', missed };
  // Going back for a hoop or the pad costs more fuel than any pace saves.
  if (par !== undefined && fuelBurned(flight) > par && isSprint(flight.setup))
    return sprintAdvice(flight, states) ?? { kind: 'keep-speed', par };
  if (par === undefined ? fuelScore(flight) < THIRSTY : fuelBurned(flight) > par)
    return { kind: 'save-fuel', par };
  const behind = (timeOf(flight) ?? 0) - (ace ?? Infinity);
  // Wings are for beating the ace, and times go by hundredths.
  if (behind >= 0) return { kind: 'quicker', seconds: behind + 0.01 };
  const best = Math.max(...flight.terrain.pads.map((pad) => pad.multiplier));
  return best > accuracyOf(flight).multiplier
    ? { kind: 'bolder', multiplier: best }
    : { kind: 'perfect' };
}
