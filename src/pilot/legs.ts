// Splits an errand into legs, each from where the lander is to the nearest open goal.

import { heightThrough, loadedParams, nextStop, stopOf } from '../sim/goals.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import type { Pad } from '../sim/terrain.ts';
import { vehicleOf } from '../sim/vehicle.ts';
import { chooseAim } from './aim.ts';

/** Metres past a gate at which to stop, where the way on from it leads back. */
export const RUN_OUT = 8;

export interface Leg {
  /** As the craft flies with what it now carries. */
  briefing: Briefing;
  /** Where to come to a stop. */
  aimX: number;
  pad?: Pad | undefined;
  /** A gate on the way there, with the height for the craft's base. */
  gate?: { x: number; height: number };
}

/** Gives the same leg until a goal is met, a gate is missed or the lander comes down. */
export function createLegs(briefing: Briefing): (now: Telemetry) => Leg {
  let held: { key: string; leg: Leg } | undefined;
  const keyOf = (now: Telemetry, leg?: Leg): string =>
    [now.done, now.resting, leg?.gate && shortestWay(now.x, leg.gate.x, briefing.width) > 0].join();
  return (now) => {
    if (held?.key !== keyOf(now, held?.leg)) {
      const leg = legFrom(briefing, now);
      held = { key: keyOf(now, leg), leg };
    }
    return held.leg;
  };
}

/** Whether it stands on a pad that refuels, with room in its tank. */
export function isRefuelling(briefing: Briefing, now: Telemetry): boolean {
  const { pads, depots = [] } = briefing;
  const isFilling = !!now.resting && now.throttle === 0 && now.fuel < 100;
  return isFilling && depots.some((depot) => isOverPad(briefing, pads[depot], now.x));
}

/** Whether both feet are within the pad. */
export function isOverPad(briefing: Briefing, pad: Pad | undefined, x: number): boolean {
  const room = ((pad?.width ?? 0) - vehicleOf(briefing).span) / 2;
  return !!pad && Math.abs(shortestWay(x, pad.x, briefing.width)) <= room;
}

function legFrom(given: Briefing, now: Telemetry): Leg {
  const briefing = { ...given, params: loadedParams(given, now) };
  const stop = nextStop(briefing, briefing, now);
  const goal = stop?.goal;
  if (goal?.kind !== 'gate')
    return { briefing, aimX: stop?.x ?? chooseAim(briefing, now.x), pad: stop?.pad };

  const height = heightThrough(goal, briefing.groundHeight(goal.x), vehicleOf(briefing));
  return { briefing, aimX: endOfRun(briefing, now, goal.x), gate: { x: goal.x, height } };
}

/** Gates that lie one beyond another are taken in one run, with no stop between them. */
function endOfRun(briefing: Briefing, now: Telemetry, gateX: number): number {
  const { goals = [], anyOrder, pads, width } = briefing;
  const side = Math.sign(shortestWay(now.x, gateX, width)) || 1;
  let lastX = gateX;
  for (const goal of anyOrder ? [] : goals.filter((_, index) => !now.done?.[index]).slice(1)) {
    const stop = stopOf(goal, pads);
    const isBeyond = (x: number, from: number): boolean => side * shortestWay(from, x, width) > 0;
    if (!stop || !isBeyond(stop.x, lastX) || !isBeyond(stop.x, now.x)) break;
    if (stop.pad) return stop.x;
    lastX = stop.x;
  }
  return lastX + side * RUN_OUT;
}
