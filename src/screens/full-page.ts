// A menu that takes the whole screen, with a way back at its top.

import '../ui/styles/full-page.css';
import type { Game } from '../game/game.ts';
import { h, type Child } from '../ui/dom.ts';
import { iconButton, ICONS } from '../ui/icons.ts';
import { panel } from '../ui/screens.ts';

interface Heading {
  name: string;
  title: string;
  /** A short page. Where there is width to spare, it stands to one side of the picture. */
  isBesideScene?: boolean;
  /** Left out, it goes back to where the player was. */
  back?: () => void;
}

export function showFullPage(game: Game, heading: Heading, ...children: Child[]): HTMLElement {
  const { name, title, isBesideScene, back = () => game.router.back() } = heading;
  const backButton = iconButton(ICONS.back, game.locale.text.back, back);
  const style = `page ${name} ${isBesideScene ? 'beside' : ''}`;
  const page = panel(name, style, title, backButton, h('div', 'sheet', ...children));
  game.screens.show(page, back);
  return page;
}
