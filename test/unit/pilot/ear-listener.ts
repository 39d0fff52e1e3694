// A model of a player who cannot see the screen. It gets the tones late and nothing else. It holds
// full thrust unless the tone is low, and answers each pip with one uneven tap or nudge.

import { createEar, PIP_SECONDS, type EarSignal } from '../../../src/pilot/ear.ts';
import { clamp, lerp } from '../../../src/sim/maths.ts';
import { STEP } from '../../../src/sim/params.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { turnToward } from '../../../src/sim/steering.ts';
import type { Pilot } from '../../../src/sim/telemetry.ts';

const TAP_SECONDS = [0.06, 0.14] as const;
const NUDGE_DEGREES = [2, 6] as const;
/** No finger lets go of the thrust, or presses it, for less than this. */
const SHORTEST_CHANGE = 0.12;
const KEY_START_RATE = 0.15;
const KEY_RAMP_SECONDS = 0.3;
const STICK_TILT = 30;

/** Gives both what its keys would command and the tilt that its thumb asks of a stick. */
function createListener(seed: number) {
  const random = createRandom(seed, 99);
  let thrust = { held: false, since: -Infinity };
  let tap = { direction: 0, from: -Infinity, seconds: 0 };
  let tilt = 0;
  let time = 0;

  return (heard: EarSignal | null) => {
    time += STEP;
    const held = heard !== null && heard.sink >= 0;
    if (held !== thrust.held && time - thrust.since >= SHORTEST_CHANGE) {
      thrust = { held, since: time };
    }

    const lean = heard?.lean ?? 0;
    if (lean !== 0 && time - tap.from >= PIP_SECONDS[Math.abs(lean) > 1 ? 'lot' : 'little']) {
      const direction = Math.sign(lean);
      tap = { direction, from: time, seconds: random.between(...TAP_SECONDS) };
      tilt = clamp(tilt + direction * random.between(...NUDGE_DEGREES), -STICK_TILT, STICK_TILT);
    }
    const pressed = time - tap.from;
    const rate = pressed < tap.seconds ? lerp(KEY_START_RATE, 1, pressed / KEY_RAMP_SECONDS) : 0;
    return { throttle: thrust.held ? 1 : 0, turn: tap.direction * rate, tilt };
  };
}

export function listeningPilot(control: 'keys' | 'stick', delaySeconds: number): Pilot {
  return (briefing) => {
    const ear = createEar(briefing);
    const listener = createListener(briefing.seed);
    const onTheirWay: (EarSignal | null)[] = Array(Math.round(delaySeconds / STEP)).fill(null);
    return (telemetry) => {
      onTheirWay.push(ear(telemetry));
      const { throttle, turn, tilt } = listener(onTheirWay.shift() ?? null);
      // Turning to the stick's tilt is the game's work, not the listener's.
      return {
        throttle,
        turn: control === 'keys' ? turn : turnToward(tilt, telemetry, briefing.params),
      };
    };
  };
}
