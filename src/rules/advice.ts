// The debrief's one piece of advice, worked out from the flight itself.

import { TOUCHING } from '../sim/contact.ts';
import { allowedThrottle } from '../sim/dynamics.ts';
import type { Flight } from '../sim/flight.ts';
import { roundTo, shortestWay } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { nearHazard } from '../sim/terrain.ts';
import { stanceOf } from '../sim/verdict.ts';
import { fuelBurned, markOf } from './score.ts';
import { centredWithin, SOFT_SINK } from './stars.ts';
import { lastChance, review, SECONDS_PER_MOMENT, type CommandAt, type Review } from './what-if.ts';

/** In metres, seconds, degrees and percent of the tank. A `way` is positive to the right. */
export type Advice =
  /** The last full burn began this much too late. */
  | { kind: 'burn-sooner'; seconds: number }
  /** Full thrust was needed from this altitude on, and less was given. */
  | { kind: 'burn-harder'; altitude: number }
  /** The burn began in time, but leaning this far wasted it. */
  | { kind: 'burn-upright'; angle: number }
  /** No burn in the last two minutes would have been enough. */
  | { kind: 'unstoppable'; sink: number }
  | { kind: 'out-of-fuel'; altitude: number }
  /** After a landing or a dry tank: this long was spent neither sinking nor travelling. */
  | { kind: 'hover-less'; seconds: number }
  /** It met the ground while still travelling, with this way left to go. */
  | { kind: 'stay-high'; way: number }
  /** It was drifting at this speed, so it needed to lean the other way. */
  | { kind: 'stop-drift'; vx: number }
  | { kind: 'level-out'; angle: number }
  /** The hull struck. The place to land was this way off. */
  | { kind: 'hull'; way: number }
  /** Clear ground, or both feet on the pad, was this way off. */
  | { kind: 'boulders' | 'missed-pad'; way: number }
  | { kind: 'slope'; slope: number }
  | { kind: 'footing'; gap: number }
  | { kind: 'softer'; sink: number }
  | { kind: 'nearer'; metres: number }
  | { kind: 'save-fuel'; burned: number }
  /** Another pad scores this many times over. */
  | { kind: 'bolder'; multiplier: number }
  | { kind: 'escaped' | 'stranded' | 'unfinished' | 'perfect' };

/** Below these speeds the lander is going nowhere. A few seconds of that is only care. */
const HOVER = { sink: 0.4, drift: 1, seconds: 4 };
/** A shorter burn before the ground is a flinch. */
const SHORTEST_BURN = 0.3;
/** Further than this from the place to land, the lander was not yet trying to. */
const STILL_TRAVELLING = 20;

/** Below this thrift, fuel is what a landing with no par should work on. */
const THIRSTY = 1 / 3;

/** How fuel is judged: by the mission's par if it has one, or else by the mode's thrift. */
interface FuelGoal {
  par?: number;
  thrift: (flight: Flight) => number;
}

export function adviceFor(
  setup: Setup,
  commandAt: CommandAt,
  ticks: number,
  goal: FuelGoal,
): Advice {
  const flown = review(setup, commandAt, ticks);
  const { telemetry, touchdown } = flown.flight;
  const { status, reason } = telemetry;
  if (reason === 'escaped' || reason === 'stranded') return { kind: reason };
  if (status === 'flying' || !touchdown) return { kind: 'unfinished' };
  if (status === 'landed') return afterLanding(flown, touchdown, goal);
  if (reason === 'sink' || reason === 'drift') {
    if (touchdown.fuel === 0) return afterRunningDry(flown);
    if (reason === 'sink') return afterHardArrival(flown, touchdown, commandAt);
  }
  return afterFailure(flown.flight, touchdown);
}

function afterLanding(flown: Review, touchdown: Telemetry, { par, thrift }: FuelGoal): Advice {
  const { flight } = flown;
  const { miss, multiplier } = markOf(flight);
  if (-touchdown.vy > SOFT_SINK) return { kind: 'softer', sink: -touchdown.vy };
  if (miss > centredWithin(flight)) return { kind: 'nearer', metres: miss };

  const burned = fuelBurned(flight);
  const wasThirsty = par === undefined ? thrift(flight) < THIRSTY : burned > par;
  if (wasThirsty) return hovering(flown) ?? { kind: 'save-fuel', burned };
  const best = Math.max(...flight.terrain.pads.map((pad) => pad.multiplier));
  return best > multiplier ? { kind: 'bolder', multiplier: best } : { kind: 'perfect' };
}

function afterRunningDry(flown: Review): Advice {
  const dry = flown.moments.find(({ telemetry }) => telemetry.fuel === 0) ?? flown.flight;
  return hovering(flown) ?? { kind: 'out-of-fuel', altitude: dry.telemetry.altitude };
}

function hovering({ moments }: Review): Advice | undefined {
  const idle = moments.filter(
    ({ telemetry: { vx, vy } }) => -vy < HOVER.sink && Math.abs(vx) < HOVER.drift,
  );
  const seconds = roundTo(idle.length * SECONDS_PER_MOMENT, 10);
  return seconds > HOVER.seconds ? { kind: 'hover-less', seconds } : undefined;
}

function afterHardArrival(
  { flight, moments }: Review,
  touchdown: Telemetry,
  commandAt: CommandAt,
): Advice {
  const chance = lastChance(moments)?.telemetry;
  if (!chance) return { kind: 'unstoppable', sink: -touchdown.vy };

  const isFull = (tick: number): boolean =>
    allowedThrottle(commandAt(tick).throttle, flight.setup.params) === 1;
  let burnTick = touchdown.tick;
  while (burnTick > 0 && isFull(burnTick - 1)) burnTick--;
  const burnTime = burnTick / STEPS_PER_SECOND;
  if (burnTick <= chance.tick) {
    const leans = moments
      .filter(({ telemetry }) => telemetry.tick >= chance.tick)
      .map(({ telemetry }) => Math.abs(telemetry.angle));
    return { kind: 'burn-upright', angle: Math.max(...leans) };
  }
  if (touchdown.time - burnTime < SHORTEST_BURN) {
    return { kind: 'burn-harder', altitude: chance.altitude };
  }
  // Rounded up, so that following the advice is enough.
  return { kind: 'burn-sooner', seconds: Math.ceil(10 * (burnTime - chance.time)) / 10 };
}

function afterFailure(flight: Flight, touchdown: Telemetry): Advice {
  const { terrain, telemetry, setup } = flight;
  const halfSpan = flight.vehicle.span / 2;
  const wayTo = (x: number): number => shortestWay(telemetry.x, x, terrain.width);
  const ways = terrain.pads.map((pad) => wayTo(pad.x));
  const way = shortest(ways) ?? wayTo(setup.targetX);

  switch (telemetry.reason) {
    case 'drift': {
      const isShort = Math.abs(way) > STILL_TRAVELLING && way * touchdown.vx > 0;
      return isShort ? { kind: 'stay-high', way } : { kind: 'stop-drift', vx: touchdown.vx };
    }
    case 'tilt':
      return { kind: 'level-out', angle: touchdown.angle };
    case 'boulder': {
      const edges = terrain.hazards.flatMap(({ from, to }) => [from - halfSpan, to + halfSpan]);
      const clear = edges.filter((x) => !nearHazard(terrain, x, halfSpan - TOUCHING));
      return { kind: 'boulders', way: shortest(clear.map(wayTo)) ?? way };
    }
    case 'off-pad': {
      const edges = terrain.pads.flatMap(({ x, width }) =>
        [-1, 1].map((side) => x + side * (width / 2 - halfSpan)),
      );
      return { kind: 'missed-pad', way: shortest(edges.map(wayTo)) ?? way };
    }
    case 'slope':
      return { kind: 'slope', slope: stanceOf(flight, telemetry).slope };
    case 'footing':
      return { kind: 'footing', gap: stanceOf(flight, telemetry).footGap };
    default:
      return { kind: 'hull', way };
  }
}

function shortest(ways: number[]): number | undefined {
  return ways.toSorted((a, b) => Math.abs(a) - Math.abs(b))[0];
}
