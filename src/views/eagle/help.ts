// How to work the real lander's controls, in words that suit the device in hand.

import type { StickFeel } from '../../input/turning.ts';
import type { CockpitGame, Words } from '../../play/cockpit.ts';
import { howTo, shortcutFor } from '../../play/prompts.ts';
import { keyName } from '../../ui/key-names.ts';
import type { Flier } from './buttons.ts';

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
