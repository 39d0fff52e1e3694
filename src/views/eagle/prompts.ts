// The text for the pilot in Eagle's descent: a warning or the next task, and help with the controls.

import { cueFor, type Cue } from '../../coach/cue.ts';
import type { Prompt } from '../../hud/hud.ts';
import type { StickFeel } from '../../input/turning.ts';
import { correctionFor, P66_CEILING, type Positions } from '../../modes/eagle/flight-director.ts';
import type { Guidance } from '../../modes/eagle/guidance/computer.ts';
import { hoverSeconds } from '../../modes/eagle/guidance/footprint.ts';
import type { CockpitGame, Words } from '../../play/cockpit.ts';
import { cuePrompt, howTo, shortcutFor } from '../../play/prompts.ts';
import type { Flight } from '../../sim/flight.ts';
import { predictBraking, worldOf } from '../../sim/forecast.ts';
import type { Params } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { keyName } from '../../ui/key-names.ts';
import type { Flier, Panel, Said } from './panel.ts';
import { eagleWords } from './words.ts';

export interface State {
  now: Telemetry;
  guidance: Guidance;
  panel: Panel;
  canAim: boolean;
  /** Otherwise, as with keys, the lander turns for as long as the control is held. */
  stickSetsTilt: boolean;
  /** The player's control positions, and the flight director's if it is shown. */
  hand: Positions;
  wanted: Positions | null;
}

/** From here down, a sink near the gear's limit is worth a warning. */
const FLARE_ALTITUDE = 15;
/** Seconds of hovering left in the tank. */
const NEARLY_DRY = 25;

export function descentPrompt(game: CockpitGame, flight: Flight, state: State): Said {
  const { now } = state;
  const world = worldOf(flight);
  const { params } = world;
  // Higher up, guidance alone says what to do, and a forecast of the fall would be no use.
  const cue = now.altitude < P66_CEILING ? cueFor(world, now) : null;
  // That forecast also fails for want of fuel, and allows for only a slow turn to upright.
  const isDoomed =
    cue === 'doomed' &&
    Math.min(-now.vy, predictBraking(world, { ...now, angle: 0 }).sink) > params.maxSink;
  const lost = now.fuel === 0 ? 'dry' : isDoomed && 'doomed';
  if (lost) return { prompt: cuePrompt(game.locale.text, lost), offerRetry: true };

  const prompt =
    warning(game, state, cue, params) ?? directionFor(game, state) ?? status(game, state);
  return { prompt, offerRetry: false };
}

/** A danger, and then what to do about it. Drift and tilt are left to the flight director. */
function warning(game: CockpitGame, state: State, cue: Cue | null, params: Params): Prompt | null {
  const words = eagleWords(game.locale).eagle;
  const { now, hand, wanted } = state;
  if (!wanted || now.altitude > P66_CEILING) return null;
  const warn = (danger: string, otherwise: string): Prompt => ({
    text: `${danger} ${directionFor(game, state)?.text ?? otherwise}`,
    urgent: true,
  });
  const isNearGround = now.altitude < FLARE_ALTITUDE || cue === 'burn' || cue === 'doomed';
  if (isNearGround && -now.vy > 0.8 * params.maxSink && wanted.lever > hand.lever)
    return { text: `${words.tooFast} ${words.leverUp}`, urgent: true };
  if (cue === 'boulders') return warn(words.boulders, words.flyOn);
  return hoverSeconds({ now, params }) < NEARLY_DRY ? warn(words.lowFuel, words.landNow) : null;
}

/** The flight director's correction, in words. */
export function directionFor(game: CockpitGame, state: State): Prompt | null {
  const { now, guidance, panel, hand, wanted, canAim, stickSetsTilt } = state;
  const words = eagleWords(game.locale).eagle;
  if (!wanted) return panel.flier === 'p66' ? { text: words.tooHigh } : null;
  if (panel.flier === 'cues') {
    const isLit = now.throttle > 0;
    if (isLit && wanted.lever === 0 && hand.lever > 0)
      return { text: `${words.cutEngine} ${words.leverDown}`, urgent: true };
    if (!isLit && hand.lever < wanted.lever)
      return { text: `${words.lightEngine} ${words.leverUp}`, urgent: true };
    if (canAim && !guidance.aimIsClear)
      return { text: words.moveAim(shortcutFor(game, 'aimOn') ?? `${words.aim}›`) };
  }
  const correction = correctionFor(hand, wanted, now.altitude);
  if (correction === null) return null;
  if (correction === 'leverUp' || correction === 'leverDown') return { text: words[correction] };
  const urgent = correction === 'level';
  if (stickSetsTilt) return { text: howTo(game, 'tilt')[correction], urgent };
  const toUpright = hand.angle > 0 ? 'left' : 'right';
  return { text: words[urgent ? toUpright : correction], urgent };
}

/** Whether the prompt is about changing who flies: to take over, or to hand back from too high. */
export function asksForFlier({ now, guidance, panel }: State): boolean {
  if (now.altitude > P66_CEILING) return panel.flier === 'p66';
  return panel.flier === 'auto' && guidance.program === 'p64';
}

function status(game: CockpitGame, state: State): Prompt {
  const { format } = game.locale;
  const words = eagleWords(game.locale).eagle;
  const { guidance, panel } = state;
  const { secondsToBurn, burnDeltaV } = guidance;
  if (secondsToBurn !== null) return panel.idle(words.nextBurn(format.clock(secondsToBurn)));
  if (burnDeltaV !== null) return { text: words.burning(format.speed(burnDeltaV)) };
  if (panel.flier !== 'auto') return { text: words.steady };
  return asksForFlier(state)
    ? { text: words.takeOver(shortcutFor(game, 'autopilot')) }
    : panel.idle(words.fliers.auto.about);
}

type StickMode = StickFeel['stickMode'];

export function eagleHints(game: CockpitGame, flier: Flier, stickMode: StickMode): Words['hints'] {
  if (flier === 'auto') return { stick: '', throttle: '' };
  const { leverHint, turnKeys } = eagleWords(game.locale).eagle;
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
  const words = eagleWords(game.locale).eagle;
  const { stick, throttle } = eagleHints(game, flier, stickMode);
  const shortcuts = (['autopilot', 'warp', 'aimBack', 'aimOn'] as const).flatMap((action) => {
    const shortcut = shortcutFor(game, action);
    return shortcut && (canWarp || action !== 'warp')
      ? `${shortcut} ${words.shortcuts[action]}`
      : [];
  });
  return [words.fliers[flier].about, throttle, stick, shortcuts.join(' · ')];
}

function turningKeys({ settings }: CockpitGame): [left: string, right: string] {
  const { left, right } = settings.current.keys;
  return [keyName(left[0]), keyName(right[0])];
}
