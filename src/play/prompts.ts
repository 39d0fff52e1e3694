// Puts cues and lessons into words that suit the device in hand.

import type { Cue } from '../coach/cue.ts';
import { instructionFor, type Lesson } from '../coach/instructor.ts';
import type { Prompt } from '../hud/hud.ts';
import type { Text } from '../i18n/locale.ts';
import type { Flight } from '../sim/flight.ts';
import { worldOf } from '../sim/forecast.ts';
import type { Telemetry } from '../sim/telemetry.ts';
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
  if (said === 'more' && now.vy >= 0 && flight.setup.goals) return { text: howTo(game).climb };
  return { text: said === 'fall' ? text.cues.fall : howTo(game)[said] };
}
