// #/table/<mission>?seed=<n>: the friends' table for one flight.

import type { Game } from '../game/game.ts';
import { flightName } from '../i18n/mission-names.ts';
import { modeOf } from '../modes/modes.ts';
import type { ShowPage, Visit } from '../navigation/router.ts';
import { startAt } from '../play/plan.ts';
import { friendsTable } from '../views/friends-table.ts';
import { showFullPage } from './full-page.ts';

export async function tableRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  // The table of an unlisted mission needs only its id, as each row brings the setup with it.
  const ground = modeOf(address.rest).unlisted
    ? { mission: address.rest, seed: 1, leg: 1 }
    : startAt(game, address).setup;
  const table = await friendsTable(game, ground, signal);
  return () => {
    const title = flightName(game.locale, ground);
    showFullPage(game, { name: 'table', title, isBesideScene: true }, table);
    return {};
  };
}
