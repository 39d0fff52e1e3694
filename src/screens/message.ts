// A plain message with a way on from it, and a question with two answers.

import type { Game } from '../game/game.ts';
import { withoutBidiControls } from '../i18n/format.ts';
import { TITLE_ADDRESS } from '../navigation/addresses.ts';
import type { Page } from '../navigation/router.ts';
import { button, h } from '../ui/dom.ts';
import { panel, type Option } from '../ui/screens.ts';

/** `main` comes before Menu. */
export function messagePage(
  game: Game,
  title: string,
  lines: (string | HTMLElement)[],
  main?: Option,
): Page {
  const menu = menuOption(game);
  const words = h(
    'div',
    { class: 'stack', role: 'alert' },
    ...lines.map((line) =>
      typeof line === 'string' ? h('p', '', withoutBidiControls(line)) : line,
    ),
  );
  game.screens.show(panel('message', '', title, words, optionRow([main, menu])), menu.choose);
  return {};
}

interface Question {
  title: string;
  line: string;
  /** The first is the safe one. */
  options: Option[];
  /** What Esc does. */
  back: () => void;
}

export function showQuestion(game: Game, { title, line, options, back }: Question): void {
  const words = h('p', { role: 'alert' }, line);
  const screen = panel('question', 'question', title, words, optionRow(options));
  game.screens.show(screen, back);
}

export function menuOption({ locale, router }: Game): Option {
  return { label: locale.text.toTitle, choose: () => router.go(TITLE_ADDRESS) };
}

/** For a flight that was chosen from a list, or from the lab. From the title, Menu is the way back. */
export function backOption({ locale, router }: Game): Option | undefined {
  const isFromMenu = ['missions', 'lab', 'replay', 'recording', 'table'].includes(
    router.cameFrom() ?? '',
  );
  return isFromMenu ? { label: locale.text.back, choose: () => router.back() } : undefined;
}

/** The first is the main action. `choose` is read at the press, since a result may replace it. */
export function optionRow(options: (Option | undefined)[]): HTMLElement {
  const buttons = options
    .filter((option) => option !== undefined)
    .map((option, index) =>
      button(option.label, () => option.choose(), index === 0 ? 'primary' : ''),
    );
  return h('div', 'row', ...buttons);
}
