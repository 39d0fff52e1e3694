// A model of a player who cannot see the screen. It gets the tones late and nothing else, and has
// only on/off keys: thrust held unless the tone is low, and one uneven tap for each pip.

import { createEar, PIP_SECONDS, type EarSignal } from '../../../src/pilot/ear.ts';
import { lerp } from '../../../src/sim/maths.ts';
import { STEP } from '../../../src/sim/params.ts';
import { createRandom } from '../../../src/sim/random.ts';
import type { Pilot } from '../../../src/sim/telemetry.ts';

const TAP_SECONDS = [0.06, 0.14] as const;
/** No finger lets go of a key, or presses it, for less than this. */
const SHORTEST_CHANGE = 0.12;
const KEY_START_RATE = 0.15;
const KEY_RAMP_SECONDS = 0.3;

function createListener(seed: number) {
  const random = createRandom(seed, 99);
  let thrust = { held: false, since: -Infinity };
  let tap = { direction: 0, from: -Infinity, seconds: 0 };
  let time = 0;

  return (heard: EarSignal | null) => {
    time += STEP;
    const held = heard !== null && heard.sink >= 0;
    if (held !== thrust.held && time - thrust.since >= SHORTEST_CHANGE) {
      thrust = { held, since: time };
    }

    const lean = heard?.lean ?? 0;
    if (lean !== 0 && time - tap.from >= PIP_SECONDS[Math.abs(lean) > 1 ? 'lot' : 'little']) {
      tap = { direction: Math.sign(lean), from: time, seconds: random.between(...TAP_SECONDS) };
    }
    const pressed = time - tap.from;
    const rate = lerp(KEY_START_RATE, 1, pressed / KEY_RAMP_SECONDS);
    return {
      throttle: thrust.held ? 1 : 0,
      turn: pressed < tap.seconds ? tap.direction * rate : 0,
    };
  };
}

export function listeningPilot(delaySeconds: number): Pilot {
  return (briefing) => {
    const ear = createEar(briefing);
    const listener = createListener(briefing.seed);
    const onTheirWay: (EarSignal | null)[] = Array(Math.round(delaySeconds / STEP)).fill(null);
    return (telemetry) => {
      onTheirWay.push(ear(telemetry));
      return listener(onTheirWay.shift() ?? null);
    };
  };
}
