// #/table/<mission>?seed=<n>: the friends' table for one flight.

import { friendsTable } from '../game/friends-table.ts';
import type { Game } from '../game/game.ts';
import { startAt } from '../game/plan.ts';
import type { ShowPage, Visit } from '../game/router.ts';
import { flightName } from '../i18n/mission-names.ts';
import { isSiteId } from '../sites/id.ts';
import { showFullPage } from './full-page.ts';

export async function tableRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  // A site's table needs only its id, as each row brings the setup with it.
  const ground = isSiteId(address.rest)
    ? { mission: address.rest, seed: 1, leg: 1 }
    : startAt(game, address).setup;
  const table = await friendsTable(game, ground, signal);
  return () => {
    showFullPage(game, { name: 'table', title: flightName(game.locale, ground) }, table);
    game.showBackdrop();
    return {};
  };
}
