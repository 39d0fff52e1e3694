// Maps Input to the turn command: keys turn, a stick asks for a tilt or a rate, and a key levels.

import { clamp, roundTo } from '../sim/maths.ts';
import { STEP, type Params } from '../sim/params.ts';
import { turnToward } from '../sim/steering.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { createDetents } from './detents.ts';
import type { Input } from './input.ts';

export interface StickFeel {
  stickMode: 'tilt' | 'rate';
  sensitivity: number;
  /** A stick that nobody holds is at its centre, and asks for no tilt. Keys leave the lander as it is. */
  hasStick?: boolean;
}

const LEVELS_EACH_WAY = 16;
/** At the full rate a short tap would turn past the landing limit, so a key starts slowly. */
const KEY_FIRST_RATE = 0.1;
const KEY_RAMP_SECONDS = 0.3;
/** A stick asks for this tilt at most, unless the craft's own limit lies between the two. */
const STICK_TILT = 30;
const FURTHEST_STOP = 60;

/** The function returned is called once a step. */
export function createTurning(
  input: Input,
  params: Params,
): (now: Telemetry, feel: StickFeel) => number {
  const stickDetents = createDetents(LEVELS_EACH_WAY);
  let keyDirection = 0;
  let keySeconds = 0;
  /** Set by the level key and by letting go of the stick, and kept until a key turns. */
  let levelling = false;

  function turn(now: Telemetry, { stickMode, sensitivity, hasStick }: StickFeel): number {
    const keys = input.turnKeys();
    keySeconds = keys === keyDirection ? keySeconds + STEP : STEP;
    keyDirection = keys;
    if (keys !== 0) {
      levelling = false;
      const ramp = ((1 - KEY_FIRST_RATE) * keySeconds) / KEY_RAMP_SECONDS;
      return keys * Math.min(1, KEY_FIRST_RATE + ramp);
    }

    const stick = input.stick();
    if (stick !== null) {
      levelling = stickMode === 'tilt';
      const deflection = stickDetents(curve(stick, sensitivity));
      if (stickMode === 'rate') return deflection;
      return turnToward(tiltAt(deflection, params), now, params);
    }

    // Left and right together level it too, for flights in which "down" moves the lever.
    levelling ||= input.levelPressed() || (input.leftPressed() && input.rightPressed());
    return levelling || (hasStick && stickMode === 'tilt') ? turnToward(0, now, params) : 0;
  }

  return (now, feel) => roundTo(turn(now, feel), LEVELS_EACH_WAY);
}

/** Any extra tilt comes at the ends of the travel, so the middle feels the same in every craft. */
function tiltAt(deflection: number, { maxTilt }: Params): number {
  const further = maxTilt > FURTHEST_STOP ? 0 : Math.max(0, maxTilt - STICK_TILT);
  return deflection * Math.min(maxTilt, STICK_TILT) + deflection ** 5 * further;
}

/** A response curve. Sensitivity changes the middle of the travel, and never the ends. */
function curve(deflection: number, sensitivity: number): number {
  return clamp(Math.sign(deflection) * Math.abs(deflection) ** (1 / sensitivity), -1, 1);
}
