// Chooses what to tell the pilot of the real lander: a warning, news, or else what to do next.

import { clock, speed } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import type { Guidance } from '../../pilot/eagle/computer.ts';
import { cueFor, type Cue } from '../../rules/cue.ts';
import type { Mission } from '../../rules/mission.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { settings } from '../../storage/settings.ts';
import { cuePrompt, howTo, type DeviceName } from '../../ui/hud/coaching.ts';
import type { Mode } from '../../ui/hud/eagle-tools.ts';
import type { Prompt } from '../../ui/hud/hud.ts';
import { keyName } from '../../ui/key-names.ts';
import { briefOf } from '../../ui/mission-names.ts';
import type { Words } from '../flight/cockpit.ts';
import { correctionFor, P66_CEILING, type Marks } from './director.ts';

interface Moment {
  now: Telemetry;
  guidance: Guidance;
  mode: Mode;
  isWaiting: boolean;
  isWarping: boolean;
  canAim: boolean;
  device: DeviceName;
  /** Otherwise, as with keys, the lander turns for as long as the control is held. */
  stickSetsTilt: boolean;
  /** Where the player has the controls, and where the flight director wants them, if it does. */
  hand: Marks;
  wanted: Marks | null;
}

const CALL_OUT_MS = 4000;
/** Above this, guidance alone says what to do, and a forecast of the fall would be no use. */
const WARNING_ALTITUDE = 400;
/** From here down, a sink near the gear's limit is worth a warning. */
const FLARE_ALTITUDE = 15;
/** With less than this to wait, warp is not worth a mention. */
const LONG_WAIT = 30;

export function createNarrator(
  flight: Flight,
  mission: Mission,
): (moment: Moment) => Pick<Words, 'prompt' | 'offerRetry'> {
  const world = { params: flight.setup.params, terrain: flight.terrain, vehicle: flight.vehicle };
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
    // Drift and tilt are left to the flight director, which also says which way to lean.
    return cue === 'boulders' ? { text: more.eagle.aimIsBad, urgent: true } : null;
  }

  return (moment) => {
    const { now, isWaiting, mode } = moment;
    if (isWaiting) {
      const text = `${briefOf(mission)} ${more.eagle.modes[mode].about}`;
      return { prompt: { text }, offerRetry: false };
    }
    const cue = now.altitude < WARNING_ALTITUDE || now.fuel === 0 ? cueFor(world, now) : null;
    const latest = news();
    const pressing = warning(moment, cue) ?? direction(moment);
    return {
      prompt: pressing ?? latest ?? { text: task(moment) },
      offerRetry: cue === 'doomed' || cue === 'dry',
    };
  };
}

/** The flight director, in words. */
function direction(moment: Moment): Prompt | null {
  const { now, guidance, mode, hand, wanted, device, canAim, stickSetsTilt } = moment;
  const words = more.eagle;
  if (!wanted) return mode === 'p66' ? { text: words.tooHigh } : null;
  if (mode === 'cues') {
    const isLit = now.throttle > 0;
    if (isLit && guidance.throttle === 0) return { text: words.cutEngine, urgent: true };
    if (!isLit && guidance.throttle > 0) return { text: words.lightEngine, urgent: true };
    if (canAim && !guidance.aimIsClear) return { text: words.moveAim(aimControl(device)) };
  }
  const correction = correctionFor(hand, wanted, now.altitude);
  if (correction === null) return null;
  if (correction === 'leverUp' || correction === 'leverDown') return { text: words[correction] };
  const urgent = correction === 'level';
  if (stickSetsTilt) return { text: howTo(device)[correction], urgent };
  const toUpright = hand.angle > 0 ? 'left' : 'right';
  return { text: words.hold[urgent ? toUpright : correction], urgent };
}

function aimControl(device: DeviceName): string {
  if (device === 'keyboard') return keyName(settings.keys.aimOn[0]);
  return device === 'gamepad' ? 'RB' : `${more.eagle.aim}›`;
}

function task({ now, guidance, mode, isWarping }: Moment): string {
  const words = more.eagle;
  const { program, secondsToBurn, burnDeltaV, maxWarp } = guidance;
  const orWarp = (task: string, wait: number): string =>
    !isWarping && maxWarp > 1 && wait > LONG_WAIT ? `${task} ${words.warpAhead}` : task;

  if (program === 'orbit' || program === 'coast') {
    const wait = secondsToBurn ?? 0;
    return orWarp(words[program](clock(wait)), wait);
  }
  if (program === 'doi') return words.doi(speed(burnDeltaV ?? 0));
  if (mode === 'cues') return words.followCues;
  if (mode === 'p66') return program === 'p64' ? words.flyOn : words.comeDown;

  const mayTakeOver = program === 'p64' && now.altitude < P66_CEILING;
  const watching = words.watching[program];
  return mayTakeOver ? `${watching} ${words.takeOver}` : orWarp(watching, Infinity);
}
