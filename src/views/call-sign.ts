// The field for the name that goes with the player's links.

import type { Game } from '../game/game.ts';
import { cleanCallSign, MAX_CALL_SIGN } from '../progress/friends.ts';
import { h } from '../ui/dom.ts';
import { field } from '../ui/forms.ts';

export function callSignField({ settings, locale: { text } }: Game): HTMLElement {
  const input = h('input', {
    type: 'text',
    autocomplete: 'nickname',
    placeholder: text.friends.nickname,
    title: text.friends.callSignNote(MAX_CALL_SIGN),
    value: settings.current.callSign,
  });
  input.addEventListener('input', () => settings.change({ callSign: cleanCallSign(input.value) }));
  input.addEventListener('change', () => (input.value = settings.current.callSign));
  return field(text.friends.callSign, input);
}
