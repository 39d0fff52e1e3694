// Where there is no clipboard, shows text selected, for the player to copy by hand.

import { h } from './dom.ts';

export function showForCopying(screen: HTMLElement | null, label: string, contents: string): void {
  const field = h('input', { type: 'text', readonly: true, value: contents });
  screen?.querySelector('.copy-box')?.remove();
  screen?.append(h('label', 'copy-box', label, field));
  field.focus();
  field.select();
}
