// Where there is no clipboard, shows text selected, for the player to copy by hand.

import { more } from '../i18n/text.ts';
import { h } from './dom.ts';
import { currentScreen } from './screen.ts';

export function showForCopying(contents: string): void {
  const field = h('input', { type: 'text', readonly: true, value: contents });
  currentScreen()?.querySelector('.copy-box')?.remove();
  currentScreen()?.append(h('label', 'copy-box', more.share.byHand, field));
  field.focus();
  field.select();
}
