// The ace: an autopilot for flat worlds that flies for time. It uses small safety margins, aims for
// the near end of its pad, and lands almost as hard as the gear allows.

import { clamp, shortestWay } from '../sim/maths.ts';
import type { Briefing, Controller } from '../sim/telemetry.ts';
import { vehicleOf } from '../sim/vehicle.ts';
import { chooseAim } from './aim.ts';
import { createDescent, type Style } from './descent.ts';
import { flyErrand } from './errands.ts';
import { copeWithFailures } from './failures.ts';

const BOLD: Style = {
  maxLean: 30,
  leanPerMetre: 10,
  pushLift: 0.6,
  fade: 0.35,
  maxClimb: 5,
  slack: 3,
  cruiseHeight: 7,
  brakingShare: 0.97,
  travellingShare: 0.86,
  pace: 3,
  sinkShare: 0.9,
  firmShare: 0.9,
  gateSpeed: 17,
  lineSpeed: 1,
  lineShare: 0.9,
  lineMargin: 1.5,
};
/** A leg from rest must climb and then come down sooner, and much of it is flown low. */
const FROM_REST: Style = { ...BOLD, pace: 6, maxClimb: 6, leanPerMetre: 20 };
/** Metres between a foot and the end of the pad. */
const PAD_MARGIN = 1.5;

export function ace(briefing: Briefing): Controller {
  return copeWithFailures(briefing, flyBoldly);
}

function flyBoldly(briefing: Briefing): Controller {
  if (briefing.goals || briefing.rocks)
    return flyErrand(briefing, FROM_REST, (aimX, landerX) => nearestAim(briefing, aimX, landerX));
  const descend = createDescent(briefing, BOLD);
  let aimX: number | undefined;
  return (now) => {
    aimX ??= nearestAim(briefing, chooseAim(briefing, now.x), now.x);
    return descend(now, aimX);
  };
}

/** An aim, moved as far toward the lander as its pad has room for. */
function nearestAim(briefing: Briefing, x: number, landerX: number): number {
  const padWidth = briefing.pads.find((pad) => pad.x === x)?.width ?? 0;
  const room = Math.max(0, (padWidth - vehicleOf(briefing).span) / 2 - PAD_MARGIN);
  return x + clamp(shortestWay(x, landerX, briefing.width), -room, room);
}
