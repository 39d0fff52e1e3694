// #/workshop lists the player's drafts and kept sites, and #/workshop/<code> is one site's page.

import './workshop.css';
import type { Game } from '../../game/game.ts';
import { missionText } from '../../i18n/mission-names.ts';
import { MISSIONS } from '../../modes/modes.ts';
import { remixAddress } from '../../navigation/addresses.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { quickestOn } from '../../progress/records.ts';
import { encodeSiteLink, siteAddress } from '../../sites/link.ts';
import { canEdit, type PlayerSite } from '../../sites/site.ts';
import { siteStoreOf, type StoredSite } from '../../storage/site-store.ts';
import { button, h, link } from '../../ui/dom.ts';
import { choice, section } from '../../ui/forms.ts';
import { iconButton, pictured } from '../../ui/icons.ts';
import { starRow } from '../../ui/stars.ts';
import { friendsTable } from '../../views/friends-table.ts';
import { siteIn } from '../../views/workshop/view.ts';
import { showFullPage } from '../full-page.ts';
import { ICONS } from './icons.ts';
import { titleOf, shareRow } from './share-row.ts';
import { thumbnail } from '../../views/thumbnail.ts';
import { trySite } from './trial.ts';

export async function workshopRoute(game: Game, visit: Visit): Promise<ShowPage> {
  if (visit.address.rest) return sitePageRoute(game, visit);
  await game.progress.sync();
  return () => {
    const { text } = game.locale;
    const words = text.workshop;
    const sites = siteStoreOf(game).list();
    const shelf = (title: string, isDraft: boolean): HTMLElement | false => {
      const rows = sites
        .filter((each) => each.isDraft === isDraft)
        .map((each) => shelfRow(game, each));
      return rows.length > 0 && section(title, h('ul', 'stack shelf', ...rows));
    };
    showFullPage(
      game,
      { name: 'workshop', title: text.modes.workshop.tile, isBesideScene: true },
      h(
        'div',
        'stack',
        pictured(ICONS.add, words.newSite, remixAddress('nothing'), 'primary'),
        missionChooser(game),
        h(
          'div',
          'row',
          pictured(ICONS.link, words.open, '#/paste'),
          pictured(ICONS.lab, text.lab.title, '#/lab'),
        ),
      ),
      sites.length > 0 &&
        h('div', 'stack shelves', shelf(words.drafts, true), shelf(words.kept, false)),
    );
    return {};
  };
}

/** The list does not act by itself, since arrow keys change it at each press. */
function missionChooser({ locale, router }: Game): HTMLElement {
  const words = locale.text.workshop;
  const missions = MISSIONS.filter(({ id, par }) => par !== undefined || id === 'course');
  const list = choice(
    missions.map(({ id }) => [id, missionText(locale.text, id).name]),
    '',
    () => {},
  );
  const open = button(words.editCopy, () => router.go(remixAddress(list.value)));
  list.setAttribute('aria-label', words.fromMission);
  return h('div', 'row from-mission', list, open);
}

function shelfRow(game: Game, { site, ...stored }: StoredSite & { site: PlayerSite }): HTMLElement {
  const { locale, router } = game;
  const words = locale.text.workshop;
  const title = titleOf(game, site);
  const best = quickestOn(game.progress.read().records, site.setup);
  const note = best
    ? [starRow(locale, best.stars), locale.format.seconds(best.time)]
    : [site.briefing];
  const address = stored.isDraft ? `#/editor/${stored.key}` : `#/workshop/${stored.code}`;
  // Each edit that was shared is kept, so the end of the id tells those of one title apart.
  const version = !stored.isDraft && h('small', '', `#${site.setup.mission.slice(-4)}`);
  const open = link(thumbnail(site.setup), address);
  open.append(h('span', '', h('bdi', '', title), ' ', version, ' ', h('small', '', ...note)));

  function refresh(): void {
    if (game.screens.current()?.dataset.screen === 'workshop') router.replace('#/workshop');
  }
  function remove(): void {
    siteStoreOf(game).remove(stored.key);
    refresh();
    game.notices.show('site', words.removed(title), {
      accept() {
        siteStoreOf(game).merge([stored]);
        refresh();
      },
      acceptLabel: words.undo,
      declineLabel: words.dismiss,
    });
  }
  return h('li', '', open, iconButton(ICONS.remove, words.remove(title), remove));
}

async function sitePageRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  const words = game.locale.text.workshop;
  const site = siteIn(game, address.rest);
  const siteStore = siteStoreOf(game);
  siteStore.remember(site);
  const table = await friendsTable(game, site.setup, signal);
  // Only Eagle's computer can fly a round world, and that takes too long to wait for.
  const trial =
    site.setup.params.radius > 0 ? null : await trySite(game.locale, site.setup, signal);

  return () => {
    const isKept = (): boolean => siteStore.keyOf(site) !== undefined;
    const showKept = (): void => keep.setAttribute('aria-pressed', String(isKept()));
    const keep = button(words.keep, () => {
      const key = siteStore.keyOf(site);
      if (key) siteStore.remove(key);
      else siteStore.keep(site);
      showKept();
    });
    showKept();
    showFullPage(
      game,
      { name: 'site-page', title: titleOf(game, site), isBesideScene: true },
      h(
        'div',
        'stack',
        trial && thumbnail(site.setup, trial.path),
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
          canEdit(site.setup) &&
            pictured(ICONS.edit, words.editCopy, remixAddress(encodeSiteLink(site))),
        ),
        shareRow(game, () => site, showKept),
        table,
      ),
    );
    return {};
  };
}
