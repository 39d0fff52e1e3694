// The frame of a result, and of the end of a run: what was earned, four buttons under it, and Menu in
// the corner. It waits for the ending before it shows its figures, and keeps the rest under More.

import type { Game } from '../../game/game.ts';
import { TITLE_ADDRESS } from '../../navigation/addresses.ts';
import { button, h, type Child } from '../../ui/dom.ts';
import { iconLink, ICONS } from '../../ui/icons.ts';
import { panel, type Option } from '../../ui/screens.ts';
import { menuOption, optionRow } from '../message.ts';

type More = typeof import('./more.ts');

export interface Card {
  name: 'result' | 'run-over';
  /** What stands over the heading, the heading, and what stands under it. */
  above?: Child;
  heading: Child;
  below: Child[];
  /** The first is the main action, and `again` is one of them. */
  options: (Option | undefined)[];
  again: Option;
  share: (more: More) => unknown;
  details: (more: More) => Child[];
  /** Seconds to leave to the ending. Left out where the card has been seen before. */
  wait?: number;
  /** Called as the figures appear, unless it has been seen before. */
  onReveal?: (screen: HTMLElement) => void;
}

/** Tells a card how many more seconds of the ending have been drawn. */
export type Tick = (seconds: number) => void;

/** Seconds. An ending longer than this has the whole screen, but for Again and Menu. */
const LONG_ENDING = 3;
/** These would press the button that the figures bring, or leave. */
const PRESSING_KEYS = ['Enter', 'NumpadEnter', 'Space', 'Escape'];

/** The debrief, its charts and sharing are not needed to start a flight. */
export const loadMore = (): Promise<More> => import('./more.ts');

export function showCard(game: Game, card: Card): Tick {
  const { screens, mashGuard, stage } = game;
  const { text } = game.locale;
  const screen = panel(card.name, 'result', card.heading);
  const heading = screen.querySelector('h1');
  const summary = h('div', 'summary', card.above, heading, ...card.below);
  const details = h('div', { class: 'details stack', hidden: true });
  const body = h('div', 'body', summary, details);
  const row = optionRow(card.options);
  const [primary, again] = [0, card.options.filter(Boolean).indexOf(card.again)].map(
    (at) => row.children[at] as HTMLElement,
  );
  const share = button(text.share.action, async () => card.share(await loadMore()), 'quiet');
  const more = button(text.share.more, toggleDetails, 'quiet');
  const menu = iconLink(ICONS.menu, text.toTitle, TITLE_ADDRESS);
  let secondsLeft = card.wait ?? 0;
  const isLong = secondsLeft > LONG_ENDING;

  async function toggleDetails(): Promise<void> {
    const loaded = await loadMore();
    if (!details.hasChildNodes())
      details.append(...card.details(loaded).filter((part) => part instanceof Node));
    details.hidden = !details.hidden;
    more.setAttribute('aria-expanded', String(!details.hidden));
    (details.hidden ? more : details.querySelector('button'))?.focus({ preventScroll: true });
    // The figures stay in sight where there is room for both.
    const hasRoom = details.hidden || body.clientHeight > 2 * summary.offsetHeight;
    body.scrollTop = hasRoom ? 0 : summary.offsetHeight;
  }

  function reveal(): void {
    if (!screen.classList.replace('playing', 'revealed')) return;
    if (document.activeElement === heading) primary?.focus({ preventScroll: true });
    card.onReveal?.(screen);
  }

  function skip(press?: Event): void {
    const isOnButton = press?.target instanceof Element && press.target.closest('.button');
    if (isLong && screen.matches('.playing')) {
      if (isOnButton || (!press && document.activeElement !== heading)) return;
      // The press that brings the other buttons must not land on one of them.
      if (press instanceof KeyboardEvent && PRESSING_KEYS.includes(press.code))
        press.preventDefault();
      mashGuard.guard(screen, skip);
    } else if (isOnButton && !(press instanceof KeyboardEvent)) {
      return reveal();
    }
    stage.skipEnding();
    reveal();
  }

  // The focus goes to the main action, so a screen reader is told the outcome along with it.
  primary?.setAttribute('aria-describedby', 'screen-title outcome');
  again?.classList.add('again');
  more.setAttribute('aria-expanded', 'false');
  menu.classList.add('corner', 'cover');
  screen.append(body, row, h('div', 'row minor', share, more), menu);
  screen.classList.toggle('long', isLong);
  screen.classList.toggle('playing', card.wait !== undefined);
  if (card.wait !== undefined) mashGuard.guard(screen, skip);
  screens.show(screen, () => (details.hidden ? menuOption(game).choose() : toggleDetails()));
  if (isLong) heading?.focus({ preventScroll: true });

  function tick(seconds: number): void {
    secondsLeft -= seconds;
    if (secondsLeft <= 0) reveal();
  }
  tick(0);
  return tick;
}

/** A word or two in small capitals, over the largest thing on the screen. */
export function headingOf(headline: string, figure: string, unit = ''): HTMLElement {
  const isNumber = /^[\d.,]+$/.test(figure);
  return h(
    'span',
    'headline',
    figure && h('span', 'kicker', headline),
    ' ',
    h('span', isNumber ? 'score' : 'score words', figure || headline),
    unit && h('small', '', ` ${unit}`),
  );
}

export function tag(label: string): HTMLElement {
  return h('span', 'tag', label);
}
