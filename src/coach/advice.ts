// The result's one piece of advice, as data. After a failure it is something that the player could
// have done, and it is given only once it has been flown and seen to work.

import { chooseAim, isFitGround } from '../pilot/aim.ts';
import { fuelBurned, accuracyOf } from '../scoring/score.ts';
import { precisionOf, type Precision } from '../scoring/stars.ts';
import { timeOf } from '../scoring/targets.ts';
import { briefingOf, type Flight } from '../sim/flight.ts';
import { worldOf } from '../sim/forecast.ts';
import { roundTo, shortestWay } from '../sim/maths.ts';
import type { Params } from '../sim/params.ts';
import { turnToward } from '../sim/steering.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { isHillsideAhead } from './cue.ts';
import {
  lowestChance,
  mends,
  nextRoundAltitude,
  SECONDS_PER_MOMENT,
  type Alternative,
  type Review,
} from './what-if.ts';

/** The altitude at which to act, on the lander's last way down through it. */
export type From = number | 'start';

/** In metres, seconds, degrees and percent of the tank. A `way` is positive to the right. */
export type Advice =
  /** Give all the thrust there is. With `level`, come upright as well. */
  | { kind: 'brake'; from: From; level: boolean }
  /** Stop sinking, and lean this far, to the right if positive, until the drift is safe. */
  | { kind: 'stop-drift'; from: From; lean: number }
  | { kind: 'level-out'; from: From }
  /** It flew into rising ground. Come upright, and give all the thrust there is. */
  | { kind: 'climb'; from: From }
  /** The tank ran dry. Stay upright, and come down at this rate. */
  | { kind: 'sink-faster'; from: From; sink: number }
  /** The tank ran dry. Stay upright, fall freely to this altitude, and then brake. */
  | { kind: 'burn-late'; altitude: number }
  /** The middle of the pad, or ground fit to stand on, was this way off. */
  | { kind: 'to-pad' | 'to-good-ground'; way: number }
  /** An errand ran out of time or of fuel, which no last moment would have mended. */
  | { kind: 'hurry' | 'spend-less' }
  /** Nothing that was tried would have saved it. */
  | { kind: 'none' }
  // The rest follow a landing.
  | { kind: 'precision'; missed: Precision }
  | { kind: 'hover-less'; seconds: number }
  | { kind: 'save-fuel'; burned: number; par?: number }
  /** All three stars, but the ace is this many seconds quicker. */
  | { kind: 'quicker'; seconds: number }
  /** Another pad scores this many times over. */
  | { kind: 'bolder'; multiplier: number }
  | { kind: 'perfect' };

/** What the controls in the player's hands can do. */
export interface Handling {
  /** The throttle that they give when asked for a sink rate. -Infinity asks for the most, and Infinity the least. */
  throttleFor: (now: Telemetry, sink: number) => number;
  /** Seconds from seeing a figure to having worked them. */
  lag: number;
}

export const DIRECT_THROTTLE: Handling = {
  throttleFor: ({ vy }, sink) => Number(-vy > sink),
  lag: 0.4,
};

/** What a landing is judged by. Fuel goes by par if there is one, or else by the mode's fuel score. */
interface Standard {
  par?: number;
  ace?: number | null;
  fuelScore: (flight: Flight) => number;
}

/** Below this fuel score, fuel is what a landing with no par should work on. */
const THIRSTY = 1 / 3;
/** Below these speeds the lander is going nowhere. A few seconds of that is only care. */
const HOVER = { sink: 0.4, drift: 1, seconds: 4 };
/** A lean under this wastes too little thrust to mention. */
const UPRIGHT = 5;
const BRAKING_LEAN = 15;
/** The share of the gear's limit that is a brisk, safe sink. */
const BRISK = 0.7;
/** A crash this soon after the warning of a hillside is put down to it. This many metres up, it has been escaped. */
const HILLSIDE_SECONDS = 2.5;
const WELL_CLEAR = 20;

export function adviceFor(flown: Review, handling: Handling, standard: Standard): Advice {
  const { telemetry, touchdown } = flown.flight;
  if (telemetry.reason === 'late') return { kind: 'hurry' };
  if (telemetry.reason === 'dry') return { kind: 'spend-less' };
  if (telemetry.status === 'flying' || !touchdown) return { kind: 'none' };
  if (telemetry.status === 'landed') return afterLanding(flown, standard);
  return (
    climb(flown, touchdown, handling) ??
    afterFailure(flown, touchdown, handling) ?? { kind: 'none' }
  );
}

function afterFailure(flown: Review, touchdown: Telemetry, handling: Handling): Advice | null {
  const { reason } = flown.flight.telemetry;
  const hasRunDry = touchdown.fuel === 0 && (reason === 'sink' || reason === 'drift');
  if (hasRunDry && flown.flight.setup.goals) return { kind: 'spend-less' };
  if (hasRunDry) return sinkFaster(flown, handling) ?? burnLate(flown, handling);
  if (reason === 'sink') return brake(flown, handling);
  if (reason === 'drift') return stopDrift(flown, touchdown, handling);
  if (reason === 'tilt') return levelOut(flown, handling);
  return otherPlace(flown.flight);
}

/** For a lander that had not set about landing, and so wants no lesson in it. */
function climb(
  flown: Review,
  { vy, fuel }: Telemetry,
  { throttleFor, lag }: Handling,
): Advice | null {
  const world = worldOf(flown.flight);
  const lastSeconds = flown.moments.slice(-HILLSIDE_SECONDS / SECONDS_PER_MOMENT);
  const wasWarned = lastSeconds.some(({ telemetry }) => isHillsideAhead(world, telemetry));
  if (!wasWarned || fuel === 0 || -vy >= world.params.maxSink) return null;
  const climbing: Alternative = {
    command: (now) => ({
      throttle: throttleFor(now, -Infinity),
      turn: turnToward(0, now, world.params),
    }),
    isMended: (now) => now.vy > 0 && now.altitude > WELL_CLEAR && !isHillsideAhead(world, now),
    isMendedAt: () => false,
  };
  const from = lowestChance(flown, climbing, lag);
  return from === null ? null : { kind: 'climb', from };
}

function brake(flown: Review, { throttleFor, lag }: Handling): Advice | null {
  const { params } = flown.flight.setup;
  const braking = (level: boolean): Alternative => ({
    command: (now, { turn }) => ({
      throttle: throttleFor(now, -Infinity),
      turn: level ? turnToward(0, now, params) : turn,
    }),
    isMended: ({ vy, throttle }) => vy >= 0 && throttle > 0,
    isMendedAt: ({ vy }) => -vy < params.maxSink,
  });
  const level = flown.moments.some(({ telemetry }) => Math.abs(telemetry.angle) > UPRIGHT);
  const from = lowestChance(flown, braking(level), lag);
  return from === null ? null : { kind: 'brake', from, level };
}

function stopDrift(
  flown: Review,
  { vx }: Telemetry,
  { throttleFor, lag }: Handling,
): Advice | null {
  const { params } = flown.flight.setup;
  const lean = -Math.sign(vx) * Math.min(BRAKING_LEAN, params.maxTilt);
  const isSlow = (now: Telemetry): boolean => Math.abs(now.vx) < params.maxDrift;
  const stopping: Alternative = {
    command: (now) => ({ throttle: throttleFor(now, 0), turn: turnToward(lean, now, params) }),
    // With the ground only just missed, one crash would be traded for another.
    isMended: (now) => isSlow(now) && now.altitude > 1 && -now.vy < params.maxSink,
    isMendedAt: () => false,
  };
  const from = lowestChance(flown, stopping, lag);
  return from === null ? null : { kind: 'stop-drift', from, lean };
}

function levelOut(flown: Review, { lag }: Handling): Advice | null {
  const { params } = flown.flight.setup;
  const levelling: Alternative = {
    command: (now, { throttle }) => ({ throttle, turn: turnToward(0, now, params) }),
    isMendedAt: ({ angle }) => Math.abs(angle) < params.maxLandingTilt,
  };
  const from = lowestChance(flown, levelling, lag);
  return from === null ? null : { kind: 'level-out', from };
}

function sinkFaster(flown: Review, { throttleFor, lag }: Handling): Advice | null {
  const { params } = flown.flight.setup;
  const sink = roundTo(BRISK * params.maxSink, 10);
  const sinking: Alternative = {
    command: (now) => ({ throttle: throttleFor(now, sink), turn: turnToward(0, now, params) }),
    ...arrivingWithFuel(params),
  };
  const from = lowestChance(flown, sinking, lag);
  return from === null ? null : { kind: 'sink-faster', from, sink };
}

function burnLate(flown: Review, { throttleFor, lag }: Handling): Advice | null {
  const { params } = flown.flight.setup;
  const [first] = flown.moments;
  if (first?.telemetry.tick !== 0) return null;
  const canCutEngine = throttleFor(first.telemetry, Infinity) === 0;
  if (!canCutEngine) return null;

  const works = (altitude: number, late: number): boolean => {
    let burnTime = Infinity;
    const burning: Alternative = {
      command(now) {
        if (now.altitude < altitude) burnTime = Math.min(burnTime, now.time + late);
        const throttle = now.time < burnTime ? 0 : throttleFor(now, BRISK * params.maxSink);
        return { throttle, turn: turnToward(0, now, params) };
      },
      ...arrivingWithFuel(params),
    };
    return mends(flown, first, burning, 0);
  };

  // A late hand must still stop in time, and a prompt one must not run dry.
  const top = first.telemetry.altitude;
  for (let altitude = 1; altitude < top; altitude = nextRoundAltitude(altitude)) {
    if (works(altitude, lag)) return works(altitude, 0) ? { kind: 'burn-late', altitude } : null;
  }
  return null;
}

/** A second of fuel is kept in hand, as no player holds a rate exactly. */
function arrivingWithFuel({ fuelRate, maxSink }: Params): Omit<Alternative, 'command'> {
  return {
    isLost: ({ fuel }) => fuel <= fuelRate,
    isMendedAt: ({ vy }) => -vy < maxSink,
  };
}

function otherPlace(flight: Flight): Advice | null {
  const briefing = briefingOf(flight);
  const { x } = flight.telemetry;
  const place = chooseAim(briefing, x, x);
  const way = roundTo(shortestWay(x, place, briefing.width), 10);
  if (briefing.pads.some((pad) => pad.x === place)) return { kind: 'to-pad', way };
  return isFitGround(briefing, place) ? { kind: 'to-good-ground', way } : null;
}

function afterLanding(flown: Review, { par, fuelScore, ace }: Standard): Advice {
  const { flight } = flown;
  const { multiplier } = accuracyOf(flight);
  const missed = precisionOf(flight).find(({ value, limit }) => value > limit);
  if (missed) return { kind: 'precision', missed };

  const burned = fuelBurned(flight);
  const wasThirsty = par === undefined ? fuelScore(flight) < THIRSTY : burned > par;
  if (wasThirsty) return hovering(flown) ?? { kind: 'save-fuel', burned, par };
  const behind = (timeOf(flight) ?? 0) - (ace ?? Infinity);
  if (behind >= 0) return { kind: 'quicker', seconds: behind };
  const best = Math.max(...flight.terrain.pads.map((pad) => pad.multiplier));
  return best > multiplier ? { kind: 'bolder', multiplier: best } : { kind: 'perfect' };
}

function hovering({ moments }: Review): Advice | undefined {
  const idle = moments.filter(
    ({ telemetry: { vx, vy } }) => Math.abs(vy) < HOVER.sink && Math.abs(vx) < HOVER.drift,
  );
  const seconds = roundTo(idle.length * SECONDS_PER_MOMENT, 10);
  return seconds > HOVER.seconds ? { kind: 'hover-less', seconds } : undefined;
}
