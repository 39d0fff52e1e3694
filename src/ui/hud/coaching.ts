// Puts cues and lessons into words that suit the device in hand.

import { text } from '../../i18n/text.ts';
import type { Cue } from '../../rules/cue.ts';
import { settings } from '../../storage/settings.ts';
import { keyName } from '../key-names.ts';
import type { Prompt } from './hud.ts';

export type DeviceName = keyof typeof text.devices;

const CALM_CUES: Cue[] = ['ready', 'climbing'];
/** Seconds that a prompt stays up at least, so that it can be read and never flickers. */
const READING_TIME = 0.8;

/** How to work each control on a device, with the keys as the player has bound them. */
export function howTo(device: DeviceName): ReturnType<(typeof text.devices)[DeviceName]> {
  const { thrust, left, right, level } = settings.keys;
  return text.devices[device]({
    thrust: keyName(thrust[0]),
    left: keyName(left[0]),
    right: keyName(right[0]),
    level: keyName(level[0]),
  });
}

export function cuePrompt(cue: Cue): Prompt {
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
