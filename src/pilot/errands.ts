// How the autopilot and the ace fly an errand: wait for fuel, lift off, and fly to the next pad.

import { IDLE } from '../sim/command.ts';
import { clamp } from '../sim/maths.ts';
import type { Briefing, Controller } from '../sim/telemetry.ts';
import type { AimOf } from './aim.ts';
import { createDescent, type Descent, type Style } from './descent.ts';
import { createLegs, isRefuelling, type Leg } from './legs.ts';
import { followLine, needsLine } from './line/follow.ts';

/** It goes straight up to this altitude. */
const CLEAR = 1;
/** A style's lean suits the usual tilt limit. It scales with a craft's own limit, up to `most`. */
const TILT_STOPS = { usual: 30, most: 55 };

export function flyErrand(briefing: Briefing, given: Style, aimOf: AimOf = (x) => x): Controller {
  const { usual, most } = TILT_STOPS;
  const maxLean = (given.maxLean * clamp(briefing.params.maxTilt, usual, most)) / usual;
  const style = { ...given, maxLean };
  const byLegs = flyLegs(briefing, style, aimOf);
  let inAir: Controller | undefined;
  let isLifting = false;

  return (now) => {
    if (now.resting) inAir = undefined;
    // The engine lights again only after the throttle has been closed.
    const mustWait = now.resting && (!isLifting || isRefuelling(briefing, now));
    isLifting = now.resting || (isLifting && now.altitude < CLEAR && now.vy > 0);
    if (mustWait) return IDLE;
    if (isLifting) return { throttle: 1, turn: 0 };
    inAir ??= needsLine(briefing) ? followLine(briefing, style, aimOf) : byLegs;
    return inAir(now);
  };
}

function flyLegs(briefing: Briefing, style: Style, aimOf: AimOf): Controller {
  const legAt = createLegs(briefing);
  let flying: { leg: Leg; aimX: number; descend: Descent } | undefined;
  return (now) => {
    const leg = legAt(now);
    if (flying?.leg !== leg)
      flying = { leg, aimX: aimOf(leg.aimX, now.x), descend: createDescent(leg.briefing, style) };
    return flying.descend(now, flying.aimX, leg.gate);
  };
}
