// The pause menu.

import { text } from '../../i18n/text.ts';
import { button, h, link } from '../dom.ts';
import { panel } from '../screen.ts';

export interface PauseChoices {
  resume: () => void;
  again: () => void;
  settings: () => unknown;
}

export function pauseScreen(choices: PauseChoices, reminders: string[]): HTMLElement {
  return panel(
    'paused',
    text.pause.title,
    h('div', 'tagline', ...reminders.map((reminder) => h('p', '', reminder))),
    button(text.pause.resume, choices.resume, 'primary'),
    h(
      'div',
      'row',
      button(text.again, choices.again),
      button(text.title.settings, choices.settings),
      link(text.toTitle, '#/'),
    ),
  );
}
