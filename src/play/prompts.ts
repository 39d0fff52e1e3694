// Puts cues and lessons into words that suit the device in hand.

import type { Cue } from '../coach/cue.ts';
import { instructionFor, type Lesson } from '../coach/instructor.ts';
import type { Prompt } from '../hud/hud.ts';
import { toldApart } from '../i18n/format.ts';
import type { Text } from '../i18n/locale.ts';
import { precisionFormat } from '../i18n/star-terms.ts';
import { isRefuelling } from '../pilot/legs.ts';
import { precisionAsked } from '../scoring/stars.ts';
import type { Alarm } from '../sim/failures.ts';
import { briefingOf, type Flight } from '../sim/flight.ts';
import { worldOf, hoverThrottle } from '../sim/forecast.ts';
import { nextStop, type Goal } from '../sim/goals.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { padIndexAt } from '../sim/verdict.ts';
import { keyName } from '../ui/key-names.ts';
import type { CockpitGame } from './cockpit.ts';

const CALM_CUES: Cue[] = ['ready', 'climbing'];
/** Seconds that a prompt stays up at least, so that it can be read and never flickers. */
const READING_TIME = 0.8;

/** How to work each control on the device in hand, with the keys as the player has bound them. */
export function howTo(
  { locale, settings, controls }: CockpitGame,
  stickMode = settings.current.stickMode,
): ReturnType<Text['devices']['touch']> {
  const { thrust, left, right, level } = settings.current.keys;
  const how = locale.text.devices[controls.device]({
    thrust: keyName(thrust[0]),
    left: keyName(left[0]),
    right: keyName(right[0]),
    level: keyName(level[0]),
  });
  // A stick that sets the turn rate does not level the lander when it is let go.
  const setsRate = controls.device !== 'keyboard' && stickMode === 'rate';
  return setsRate ? { ...how, ...locale.text.rateStick } : how;
}

const GAMEPAD_BUTTONS = { autopilot: 'Y', warp: 'X', aimBack: 'LB', aimOn: 'RB' };

/** The key or gamepad button for an action. Null where it is pressed on the screen. */
export function shortcutFor(
  { settings, controls }: CockpitGame,
  action: keyof typeof GAMEPAD_BUTTONS,
): string | null {
  if (controls.device === 'gamepad') return GAMEPAD_BUTTONS[action];
  const [code] = settings.current.keys[action];
  return controls.device === 'keyboard' && code ? keyName(code) : null;
}

export function cuePrompt(text: Text, cue: Cue): Prompt {
  return { text: text.cues[cue], urgent: !CALM_CUES.includes(cue) };
}

export function alarmText(text: Text, alarms: readonly Alarm[]): string {
  return alarms.map(({ failure }) => text.failures[failure.parameter].alarm).join(' ');
}

/** Holds each prompt for a moment. Only an urgent one may cut a calm one short. */
export function createPromptHolder(): (next: Prompt | null, seconds: number) => Prompt | null {
  let shown: Prompt | null = null;
  let since = 0;
  return (next, seconds) => {
    const mayChange = !shown || seconds - since >= READING_TIME || (next?.urgent && !shown.urgent);
    if (mayChange && next?.text !== shown?.text) {
      shown = next;
      since = seconds;
    }
    return shown;
  };
}

export function coachPrompt(
  game: CockpitGame,
  flight: Flight,
  lesson: Lesson,
  now: Telemetry,
): Prompt {
  const { text } = game.locale;
  const said = instructionFor(worldOf(flight), lesson, now);
  if (said === 'burn' || said === 'ready') return cuePrompt(text, said);
  return { text: said === 'fall' ? text.cues.fall : howTo(game)[said] };
}

export function restingPrompt(game: CockpitGame, flight: Flight): Prompt {
  const { errand } = game.locale.text;
  const { release, lift } = howTo(game);
  const { setup, terrain, params, telemetry, events } = flight;
  if (flight.isCut) return { text: release };
  if (isRefuelling(briefingOf(flight), telemetry)) return { text: errand.refuelling };
  if (hoverThrottle(params, telemetry.fuel) >= 1) return { text: errand.tooHeavy };

  const arrival = events.findLast(({ name }) => name === 'pad');
  const here = events.filter(({ tick }) => tick === arrival?.tick).map(({ name }) => name);
  const next = errand.next[nextStop(setup, terrain, telemetry)?.goal?.kind ?? 'land'];
  const isOffPad = params.padsRequired > 0 && padIndexAt(flight, flight.motion) < 0;
  const news = isOffPad ? errand.offPad : here.includes('load') ? errand.loaded : next;
  return { text: `${lostStar(game, flight)}${news} ${lift}` };
}

/** Said at once, so that a player who wants the star need not fly on to find that it has gone. */
function lostStar({ locale: { text, format } }: CockpitGame, flight: Flight): string {
  const { kind, limit } = precisionAsked(flight.setup);
  if (kind !== 'all-soft' || flight.hardestSink <= limit) return '';
  return `${text.errand.hardStop(toldApart(precisionFormat(format, kind), flight.hardestSink, limit)[0])} `;
}

/** Metres past it, so that a gate that is being passed is not called missed. */
const PAST = 2;

/** The function returned says whether the next gate is now on the other side from where it was. */
export function watchGates(flight: Flight): () => boolean {
  let first: { goal: Goal; side: number } | undefined;
  return () => {
    const { setup, terrain, telemetry } = flight;
    const goal = nextStop(setup, terrain, telemetry)?.goal;
    if (goal?.kind !== 'gate') return false;
    const way = shortestWay(telemetry.x, goal.x, terrain.width);
    if (first?.goal !== goal) first = { goal, side: Math.sign(way) };
    return first.side * way < -PAST;
  };
}
