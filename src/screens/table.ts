// #/table/<mission>?seed=<n>: the friends' table for one flight.

import { friendsTable } from '../game/friends-table.ts';
import type { Game } from '../game/game.ts';
import { startAt } from '../game/plan.ts';
import type { ShowPage, Visit } from '../game/router.ts';
import { flightName } from '../i18n/mission-names.ts';
import { showFullPage } from './full-page.ts';

export async function tableRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  const { setup } = startAt(game, address);
  const table = await friendsTable(game, setup, signal);
  return () => {
    showFullPage(game, { name: 'table', title: flightName(game.locale, setup) }, table);
    game.showBackdrop();
    return {};
  };
}
