// #/editor/<key> opens that draft, and #/editor the latest. `?from=` begins one from a site,
// or from a mission with its `seed`.

import type { Game } from '../../game/game.ts';
import { flightName } from '../../i18n/mission-names.ts';
import { findMission } from '../../modes/modes.ts';
import { RouteError, type Address } from '../../navigation/addresses.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { startAt } from '../../play/plan.ts';
import { canEdit, type PlayerSite } from '../../sites/site.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { createDraft } from './draft.ts';
import { editorPage } from './editor.ts';
import { firstVersion } from './presets.ts';

export function editorRoute(game: Game, { address }: Visit): ShowPage {
  const { rest, query } = address;
  const words = game.locale.text.workshop;
  const from = query.get('from');
  const stored = from === null ? siteStoreOf(game).list() : [];
  const drafts = stored.filter(({ isDraft }) => isDraft);
  const saved = drafts.find(({ key }) => rest === '' || key === rest) ?? null;
  if (rest && !saved) throw new RouteError(words.noDraft);
  const site = saved?.site ?? copyOf(game, from ?? 'nothing', address);
  if (!canEdit(site.setup)) throw new RouteError(words.cannotEdit);
  const draft = createDraft(game, site, saved);
  return () => editorPage(game, draft);
}

/** A mission is copied with the seed that it would be flown with. */
function copyOf(game: Game, from: string, address: Address): PlayerSite {
  const { locale } = game;
  if (!findMission(from)) return firstVersion(locale.text, from);
  const { setup } = startAt(game, { ...address, rest: from });
  return { ...firstVersion(locale.text, from, setup.seed), title: flightName(locale, setup) };
}
