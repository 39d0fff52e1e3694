// How the autopilot and the ace fly an errand: wait for fuel, lift off, and fly each leg as a descent.

import { IDLE } from '../sim/command.ts';
import { clamp } from '../sim/maths.ts';
import type { Briefing, Controller, Telemetry } from '../sim/telemetry.ts';
import { createDescent, type Descent, type Style } from './descent.ts';
import { createLegs, isRefuelling, type Leg } from './legs.ts';

/** It goes straight up to this altitude. */
const CLEAR = 1;
/** A style's lean suits the usual tilt limit. It scales with a craft's own limit, up to `most`. */
const TILT_STOPS = { usual: 30, most: 55 };

export function flyErrand(
  briefing: Briefing,
  style: Style,
  aimOf = (leg: Leg, _landerX: number): number => leg.aimX,
): Controller {
  const { usual, most } = TILT_STOPS;
  const maxLean = (style.maxLean * clamp(briefing.params.maxTilt, usual, most)) / usual;
  const legAt = createLegs(briefing);
  let flying: { leg: Leg; aimX: number; descend: Descent } | undefined;
  let isLifting = false;

  return (now: Telemetry) => {
    // The engine lights again only after the throttle has been closed.
    const mustWait = now.resting && (!isLifting || isRefuelling(briefing, now));
    isLifting = now.resting || (isLifting && now.altitude < CLEAR && now.vy > 0);
    if (mustWait) return IDLE;
    if (isLifting) return { throttle: 1, turn: 0 };

    const leg = legAt(now);
    if (flying?.leg !== leg) {
      const descend = createDescent(leg.briefing, { ...style, maxLean });
      flying = { leg, aimX: aimOf(leg, now.x), descend };
    }
    return flying.descend(now, flying.aimX, leg.gate);
  };
}
