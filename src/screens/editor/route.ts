// #/editor/<key> opens that draft, and #/editor the latest. `?from=` begins one from a mission or a site.

import type { Game } from '../../game/game.ts';
import { RouteError } from '../../navigation/addresses.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { canEdit } from '../../sites/site.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { createDraft } from './draft.ts';
import { editorPage } from './editor.ts';
import { firstVersion } from './presets.ts';

export function editorRoute(game: Game, { address: { rest, query } }: Visit): ShowPage {
  const words = game.locale.text.workshop;
  const from = query.get('from');
  const stored = from === null ? siteStoreOf(game).list() : [];
  const drafts = stored.filter(({ isDraft }) => isDraft);
  const saved = drafts.find(({ key }) => rest === '' || key === rest) ?? null;
  if (rest && !saved) throw new RouteError(words.noDraft);
  const site = saved?.site ?? firstVersion(game.locale.text, from ?? 'nothing');
  if (!canEdit(site.setup)) throw new RouteError(words.cannotEdit);
  const draft = createDraft(game, site, saved);
  return () => editorPage(game, draft);
}
