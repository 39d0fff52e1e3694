// The text for the pilot in Eagle's descent: a warning or the next task, and help with the controls.

import { cueFor, type Cue } from '../../coach/cue.ts';
import type { Prompt } from '../../hud/hud.ts';
import { missionBrief } from '../../i18n/mission-names.ts';
import type { StickFeel } from '../../input/turning.ts';
import { correctionFor, P66_CEILING, type Positions } from '../../modes/eagle/flight-director.ts';
import type { Guidance } from '../../modes/eagle/guidance/computer.ts';
import type { CockpitGame, Words } from '../../play/cockpit.ts';
import { cuePrompt, howTo, shortcutFor } from '../../play/prompts.ts';
import type { Flight } from '../../sim/flight.ts';
import { worldOf } from '../../sim/forecast.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { keyName } from '../../ui/key-names.ts';
import type { Flier } from './buttons.ts';

interface State {
  now: Telemetry;
  guidance: Guidance;
  flier: Flier;
  isWaiting: boolean;
  isWarping: boolean;
  canAim: boolean;
  /** Otherwise, as with keys, the lander turns for as long as the control is held. */
  stickSetsTilt: boolean;
  /** The player's control positions, and the flight director's if it is shown. */
  hand: Positions;
  wanted: Positions | null;
}

/** Above this, guidance alone says what to do, and a forecast of the fall would be no use. */
const WARNING_ALTITUDE = 400;
/** From here down, a sink near the gear's limit is worth a warning. */
const FLARE_ALTITUDE = 15;
/** With less than this to wait, warp is not worth a mention. */
const LONG_WAIT = 30;

export function createPrompter(
  game: CockpitGame,
  flight: Flight,
): (state: State) => Pick<Words, 'prompt' | 'offerRetry'> {
  const world = worldOf(flight);
  const isLesson = flight.setup.mission === 'eagle-school';

  function warning({ now, flier }: State, cue: Cue | null): Prompt | null {
    const { text } = game.locale;
    if (cue === 'doomed' || cue === 'dry') return cuePrompt(text, cue);
    if (flier === 'auto') return null;
    const isFast = now.altitude < FLARE_ALTITUDE && -now.vy > 0.8 * world.params.maxSink;
    if (isFast || cue === 'burn') return { text: text.eagle.raiseLever, urgent: true };
    // Drift and tilt are left to the flight director, which also says which way to lean.
    return cue === 'boulders' ? { text: text.eagle.aimIsBad, urgent: true } : null;
  }

  return (state) => {
    const { now, isWaiting, flier } = state;
    if (isWaiting) {
      const { text } = game.locale;
      const brief = `${missionBrief(game.locale, flight.setup.mission)} ${isLesson ? '' : text.eagle.fliers[flier].about} ${howTo(game).go}`;
      return { prompt: { text: brief }, offerRetry: false };
    }
    const cue = now.altitude < WARNING_ALTITUDE || now.fuel === 0 ? cueFor(world, now) : null;
    const pressing = warning(state, cue) ?? direction(game, state);
    return {
      prompt: pressing ?? {
        text: isLesson && flier === 'p66' ? game.locale.text.eagle.holding : task(game, state),
      },
      offerRetry: cue === 'doomed' || cue === 'dry',
    };
  };
}

/** The flight director's correction, in words. */
function direction(game: CockpitGame, state: State): Prompt | null {
  const { now, guidance, flier, hand, wanted, canAim, stickSetsTilt } = state;
  const words = game.locale.text.eagle;
  if (!wanted) return flier === 'p66' ? { text: words.tooHigh } : null;
  if (flier === 'cues') {
    const isLit = now.throttle > 0;
    if (isLit && guidance.throttle === 0) return { text: words.cutEngine, urgent: true };
    if (!isLit && guidance.throttle > 0) return { text: words.lightEngine, urgent: true };
    if (canAim && !guidance.aimIsClear)
      return { text: words.moveAim(shortcutFor(game, 'aimOn') ?? `${words.aim}›`) };
  }
  const correction = correctionFor(hand, wanted, now.altitude);
  if (correction === null) return null;
  if (correction === 'leverUp' || correction === 'leverDown') return { text: words[correction] };
  const urgent = correction === 'level';
  if (stickSetsTilt) return { text: howTo(game, 'tilt')[correction], urgent };
  const toUpright = hand.angle > 0 ? 'left' : 'right';
  return { text: words.hold[urgent ? toUpright : correction], urgent };
}

function task(game: CockpitGame, { now, guidance, flier, isWarping }: State): string {
  const { text, format } = game.locale;
  const words = text.eagle;
  const { program, secondsToBurn, burnDeltaV, maxWarp } = guidance;
  const orWarp = (task: string, wait: number): string =>
    !isWarping && maxWarp > 1 && wait > LONG_WAIT
      ? `${task} ${words.warpAhead(shortcutFor(game, 'warp') ?? words.warp)}`
      : task;

  if (program === 'orbit' || program === 'coast') {
    const wait = secondsToBurn ?? 0;
    return orWarp(words[program](format.clock(wait)), wait);
  }
  if (program === 'doi') return words.doi(format.speed(burnDeltaV ?? 0));
  if (flier === 'cues') return words.followCues;
  if (flier === 'p66') return program === 'p64' ? words.flyOn : words.comeDown;

  const mayTakeOver = program === 'p64' && now.altitude < P66_CEILING;
  const watching = words.watching[program];
  return mayTakeOver
    ? `${watching} ${words.takeOver(shortcutFor(game, 'autopilot'))}`
    : orWarp(watching, Infinity);
}

type StickMode = StickFeel['stickMode'];

export function eagleHints(game: CockpitGame, flier: Flier, stickMode: StickMode): Words['hints'] {
  if (flier === 'auto') return { stick: '', throttle: '' };
  const { leverHint, turnKeys } = game.locale.text.eagle;
  const how = howTo(game, stickMode);
  const stick = game.controls.device === 'keyboard' ? turnKeys(...turningKeys(game)) : how.stick;
  return { stick, throttle: leverHint[flier](how.lever) };
}

export function eagleHelp(
  game: CockpitGame,
  flier: Flier,
  stickMode: StickMode,
  canWarp: boolean,
): string[] {
  const words = game.locale.text.eagle;
  const { stick, throttle } = eagleHints(game, flier, stickMode);
  const shortcuts = (['autopilot', 'warp', 'aimBack', 'aimOn'] as const).flatMap((action) => {
    const shortcut = shortcutFor(game, action);
    return shortcut && (canWarp || action !== 'warp')
      ? `${shortcut} ${words.shortcuts[action]}`
      : [];
  });
  return [words.fliers[flier].about, throttle, stick, shortcuts.join(' · ')];
}

export function eagleAdviceWords(
  game: CockpitGame,
  stickMode: StickMode,
): { brake: string; level: string } {
  const words = game.locale.text.eagle;
  const isByKeys = game.controls.device === 'keyboard';
  return {
    brake: words.brake,
    level: isByKeys ? words.toLevel(...turningKeys(game)) : howTo(game, stickMode).toLevel,
  };
}

function turningKeys({ settings }: CockpitGame): [left: string, right: string] {
  const { left, right } = settings.current.keys;
  return [keyName(left[0]), keyName(right[0])];
}
