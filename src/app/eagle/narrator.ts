// Chooses what to tell the pilot of the real lander: a warning, news, or else what to do next.

import { clock, speed } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import type { Guidance } from '../../pilot/eagle/computer.ts';
import { cueFor, type Cue } from '../../rules/cue.ts';
import type { Mission } from '../../rules/mission.ts';
import type { Flight } from '../../sim/flight.ts';
import { shortestWay } from '../../sim/maths.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { cuePrompt, howTo, type DeviceName } from '../../ui/hud/coaching.ts';
import type { Mode } from '../../ui/hud/eagle-tools.ts';
import type { Prompt } from '../../ui/hud/hud.ts';
import { briefOf } from '../../ui/mission-names.ts';
import type { Words } from '../flight/cockpit.ts';

interface Moment {
  now: Telemetry;
  guidance: Guidance;
  mode: Mode;
  isWaiting: boolean;
  isWarping: boolean;
  device: DeviceName;
  /** Where the player has the lever. */
  throttle: number;
}

const CALL_OUT_MS = 4000;
/** Above this, guidance alone says what to do, and a forecast of the fall would be no use. */
const WARNING_ALTITUDE = 400;
/** From here down, a sink near the gear's limit is worth a warning. */
const FLARE_ALTITUDE = 30;
/** How far a hand may stray from the flight director before it is told. */
const SLACK = { angle: 6, throttle: 0.08 };
/** With less than this to wait, warp is not worth a mention. */
const LONG_WAIT = 30;

export function createNarrator(
  flight: Flight,
  mission: Mission,
): (moment: Moment) => Pick<Words, 'prompt' | 'offerRetry'> {
  const world = { params: flight.setup.params, terrain: flight.terrain };
  let eventsTold = flight.events.length;
  let callOut = { text: '', until: 0 };

  function news(): Prompt | null {
    const callOuts: Record<string, string | undefined> = more.eagle.callOuts;
    for (const { name, tick } of flight.events.slice(eventsTold)) {
      const text = callOuts[name];
      if (text && tick > 0) callOut = { text, until: performance.now() + CALL_OUT_MS };
    }
    eventsTold = flight.events.length;
    return performance.now() < callOut.until ? callOut : null;
  }

  function warning({ now, mode }: Moment, cue: Cue | null): Prompt | null {
    if (cue === 'doomed' || cue === 'dry') return cuePrompt(cue);
    if (mode === 'auto') return null;
    const isFast = now.altitude < FLARE_ALTITUDE && -now.vy > 0.8 * world.params.maxSink;
    if (isFast || cue === 'burn') return { text: more.eagle.raiseLever, urgent: true };
    return cue && cue !== 'ready' ? cuePrompt(cue) : null;
  }

  return (moment) => {
    const { now, isWaiting, mode } = moment;
    if (isWaiting) {
      const text = `${briefOf(mission)} ${more.eagle.modes[mode].about}`;
      return { prompt: { text }, offerRetry: false };
    }
    const cue = now.altitude < WARNING_ALTITUDE || now.fuel === 0 ? cueFor(world, now) : null;
    const latest = news();
    return {
      prompt: warning(moment, cue) ??
        correction(moment) ??
        latest ?? { text: task(moment, flight) },
      offerRetry: cue === 'doomed' || cue === 'dry',
    };
  };
}

/** The flight director, in words. */
function correction({ now, guidance, mode, throttle, device }: Moment): Prompt | null {
  if (mode !== 'cues') return null;
  const words = more.eagle;
  if (guidance.throttle === 0 && throttle > 0) return { text: words.cutEngine, urgent: true };
  if (guidance.throttle > 0 && throttle === 0) return { text: words.lightEngine, urgent: true };
  const turn = shortestWay(now.angle, guidance.angle, 360);
  if (Math.abs(turn) > SLACK.angle) return { text: howTo(device)[turn > 0 ? 'right' : 'left'] };
  if (Math.abs(guidance.throttle - throttle) < SLACK.throttle) return null;
  return { text: guidance.throttle > throttle ? words.leverUp : words.leverDown };
}

function task({ now, guidance, mode, isWarping }: Moment, { terrain }: Flight): string {
  const words = more.eagle;
  const { program, secondsToBurn, burnDeltaV, maxWarp } = guidance;
  const orWarp = (task: string, wait: number): string =>
    !isWarping && maxWarp > 1 && wait > LONG_WAIT ? `${task} ${words.warpAhead}` : task;

  if (program === 'orbit' || program === 'coast') {
    const wait = secondsToBurn ?? 0;
    return orWarp(words[program](clock(wait)), wait);
  }
  if (program === 'doi') return words.doi(speed(burnDeltaV ?? 0));
  if (mode === 'auto') return orWarp(words.watching[program], Infinity);

  const isAimAhead = shortestWay(now.x, guidance.aimX, terrain.width) > 0;
  if (!guidance.aimIsClear && isAimAhead && program !== 'p63') return words.aimIsBad;
  if (mode === 'cues') return words.followCues;
  const isStill = Math.abs(now.vx) < 1;
  return isStill ? words.comeDown : words.stopDrift[now.vx > 0 ? 'left' : 'right'];
}
