// Puts cues and lessons into words that suit the device in hand.

import type { Text } from '../../i18n/locale.ts';
import type { Cue } from '../../rules/cue.ts';
import { keyName } from '../../ui/key-names.ts';
import type { CockpitGame } from '../cockpit.ts';

export interface Prompt {
  text: string;
  /** Act now. */
  urgent?: boolean;
}

const CALM_CUES: Cue[] = ['ready', 'climbing'];
/** Seconds that a prompt stays up at least, so that it can be read and never flickers. */
const READING_TIME = 0.8;

/** How to work each control on the device in hand, with the keys as the player has bound them. */
export function howTo({
  locale,
  settings,
  controls,
}: CockpitGame): ReturnType<Text['devices']['touch']> {
  const { thrust, left, right, level } = settings.current.keys;
  return locale.text.devices[controls.device]({
    thrust: keyName(thrust[0]),
    left: keyName(left[0]),
    right: keyName(right[0]),
    level: keyName(level[0]),
  });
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
