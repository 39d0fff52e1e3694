// #/workshop/<code>: one site, to fly, keep, send on or copy, with its friends' table.

import type { Game } from '../../game/game.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { canEdit } from '../../sites/edits.ts';
import { encodeSiteLink, siteAddress } from '../../sites/link.ts';
import { shelfOf } from '../../storage/shelf.ts';
import { button, h, link } from '../../ui/dom.ts';
import { friendsTable } from '../../views/friends-table.ts';
import { siteIn } from '../../views/workshop/keep.ts';
import { showFullPage } from '../full-page.ts';
import { sendingRow, titleOf } from './sending.ts';
import { sketch } from './sketch.ts';
import { trySite } from './trial.ts';

export async function sitePageRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  const words = game.locale.text.workshop;
  const site = siteIn(game, address.rest);
  const shelf = shelfOf(game);
  shelf.remember(site);
  const table = await friendsTable(game, site.setup, signal);
  // Only Eagle's computer can fly a round world, and that takes too long to wait for.
  const trial =
    site.setup.params.radius > 0 ? null : await trySite(game.locale, site.setup, signal);

  return () => {
    const key = site.setup.mission;
    const isKept = (): boolean => shelf.list().some((each) => each.key === key);
    const showKept = (): void => keep.setAttribute('aria-pressed', String(isKept()));
    const keep = button(words.keep, () => {
      if (isKept()) shelf.remove(key);
      else shelf.keep(site);
      showKept();
    });
    showKept();
    showFullPage(
      game,
      { name: 'site-page', title: titleOf(game, site) },
      h(
        'div',
        'stack',
        trial && sketch(site.setup, trial.path),
        h('p', { dir: 'auto' }, site.briefing),
        h('p', 'dim', trial?.verdict),
      ),
      h(
        'div',
        'stack',
        link(words.fly, `${siteAddress(site)}?from=workshop`, 'primary'),
        h(
          'div',
          'row',
          keep,
          canEdit(site.setup) && link(words.editCopy, `#/editor?from=${encodeSiteLink(site)}`),
        ),
        sendingRow(game, () => site, showKept),
      ),
      table,
    );
    game.showBackdrop();
    return {};
  };
}
