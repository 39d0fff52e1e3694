// #/site/<code>: a shared site, waiting to be flown.

import { applyOverrides, parseOverrides } from '../../experiments/overrides.ts';
import type { Game } from '../../game/game.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { decodeSiteLink } from '../../sites/link.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { flightRoute } from '../flight/routes.ts';

export function siteRoute(game: Game, visit: Visit): Promise<ShowPage> {
  const { rest, query } = visit.address;
  const site = decodeSiteLink(rest);
  siteStoreOf(game).remember(site);
  const setup = applyOverrides(site.setup, parseOverrides(query.getAll('set')));
  return flightRoute(game, visit, { setup, run: null });
}
