// #/install: how to add the game to the home screen, where the browser has no prompt for it.

import './install.css';
import type { Game } from '../game/game.ts';
import type { ShowPage } from '../navigation/router.ts';
import { isIos } from '../platform/install.ts';
import { copyText } from '../platform/share.ts';
import { h } from '../ui/dom.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { exportLogbook, logbookText } from './logbook/transfer.ts';
import { messagePage } from './message.ts';

/** What each step's button looks like in the browser. */
const IOS_ICONS = [
  ICONS.share,
  'M4 4h16v16H4zM12 8v8M8 12h8',
  'M3 9q9-7 18 0M7 14q5-4 10 0M12 18v.1',
];
const MENU_ICONS = ['M12 4v1.5M12 11.3v1.5M12 18.5V20', ICONS.save];

export async function installRoute(game: Game): Promise<ShowPage> {
  const { title, install: words } = game.locale.text;
  if (!isSecureContext) return () => messagePage(game, title.install, [words.needsHttps]);
  if (!isIos()) {
    const lines = [steps(words.menu, MENU_ICONS), h('p', 'dim', words.elsewhere)];
    return () => messagePage(game, title.install, lines);
  }

  // The installed app shares no storage with Safari. Its progress is made ready now, because Safari
  // lets a page write to the clipboard only at the very moment of a tap.
  const progress = await logbookText(game);
  async function carry(): Promise<void> {
    if (await copyText(progress)) return game.notices.show('install', words.copied);
    await exportLogbook(game);
    game.notices.show('install', words.saved);
  }
  const lines = [steps(words.ios, IOS_ICONS), h('p', 'dim', words.startsEmpty)];
  return () => messagePage(game, title.install, lines, { label: words.carry, choose: carry });
}

function steps(lines: string[], icons: string[]): HTMLElement {
  return h(
    'ol',
    'stack steps',
    ...lines.map((line, at) => h('li', '', icon(icons[at] ?? ''), line)),
  );
}
