// #/install: how to add the game to the home screen, where the browser has no prompt for it.

import type { Game } from '../game/game.ts';
import type { ShowPage } from '../navigation/router.ts';
import { isIos } from '../platform/install.ts';
import { copyText } from '../platform/share.ts';
import { exportLogbook, logbookText } from './logbook/transfer.ts';
import { messagePage } from './message.ts';

export async function installRoute(game: Game): Promise<ShowPage> {
  const { title, install: words } = game.locale.text;
  if (!isSecureContext) return () => messagePage(game, title.install, [words.needsHttps]);
  if (!isIos()) return () => messagePage(game, title.install, words.menu);

  // The installed app shares no storage with Safari. Its progress is made ready now, because Safari
  // lets a page write to the clipboard only at the very moment of a tap.
  const progress = await logbookText(game);
  async function carry(): Promise<void> {
    if (await copyText(progress)) return game.notices.show('install', words.copied);
    await exportLogbook(game);
    game.notices.show('install', words.saved);
  }
  return () => messagePage(game, title.install, words.ios, { label: words.carry, choose: carry });
}
