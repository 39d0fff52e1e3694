// #/workshop: the way to the editor and the lab, and the player's drafts and kept sites.

import './workshop.css';
import type { Game } from '../../game/game.ts';
import { missionText } from '../../i18n/mission-names.ts';
import { MISSIONS } from '../../modes/modes.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { quickestOn } from '../../progress/records.ts';
import type { PlayerSite } from '../../sites/site.ts';
import { shelfOf, type Shelved } from '../../storage/shelf.ts';
import { button, h, link } from '../../ui/dom.ts';
import { choice, section } from '../../ui/forms.ts';
import { starRow } from '../../ui/stars.ts';
import { showFullPage } from '../full-page.ts';
import { iconButton } from './icons.ts';
import { titleOf } from './sending.ts';
import { sitePageRoute } from './site-page.ts';
import { sketch } from './sketch.ts';

export async function workshopRoute(game: Game, visit: Visit): Promise<ShowPage> {
  if (visit.address.rest) return sitePageRoute(game, visit);
  await game.progress.sync();
  return () => {
    const { text } = game.locale;
    const words = text.workshop;
    const shelf = shelfOf(game).list();
    const list = (isDraft: boolean, empty: string): HTMLElement => {
      const rows = shelf.filter((each) => each.isDraft === isDraft).map((each) => row(game, each));
      return rows.length > 0 ? h('ul', 'stack shelf', ...rows) : h('p', 'dim', empty);
    };
    const lab = link(h('b', '', text.lab.title), '#/lab', 'item');
    lab.append(' ', h('small', '', words.labAbout));
    showFullPage(
      game,
      { name: 'workshop', title: text.modes.workshop.tile },
      section(
        words.make,
        h('p', 'dim', words.about),
        link(words.newSite, '#/editor?from=nothing', 'primary'),
        missionChooser(game),
        link(words.open, '#/paste'),
        lab,
      ),
      h(
        'div',
        'stack shelves',
        section(words.drafts, list(true, words.noDrafts)),
        section(words.kept, list(false, words.noneKept)),
      ),
    );
    game.showBackdrop();
    return {};
  };
}

/** The list does not act by itself, since arrow keys change it at each press. */
function missionChooser({ locale, router }: Game): HTMLElement {
  const words = locale.text.workshop;
  const missions = MISSIONS.filter(({ par }) => par !== undefined);
  const list = choice(
    missions.map(({ id }) => [id, missionText(locale.text, id).name]),
    '',
    () => {},
  );
  const open = button(words.editCopy, () => router.go(`#/editor?from=${list.value}`));
  list.id = 'from-mission';
  return h(
    'div',
    'from-mission',
    h('label', { for: list.id, class: 'dim' }, words.fromMission),
    list,
    open,
  );
}

function row(game: Game, { site, ...shelved }: Shelved & { site: PlayerSite }): HTMLElement {
  const { locale, router } = game;
  const words = locale.text.workshop;
  const title = titleOf(game, site);
  const best = quickestOn(game.progress.read().records, site.setup);
  const note = best
    ? [starRow(locale, best.stars), locale.format.seconds(best.time)]
    : [site.briefing];
  const address = shelved.isDraft ? `#/editor/${shelved.key}` : `#/workshop/${shelved.code}`;
  // Each edit that was shared is kept, so the end of the id tells those of one title apart.
  const version = !shelved.isDraft && h('small', '', `#${shelved.key.slice(-4)}`);
  const open = link(sketch(site.setup), address);
  open.append(h('span', '', h('bdi', '', title), ' ', version, ' ', h('small', '', ...note)));

  function refresh(): void {
    if (game.screens.current()?.dataset.screen === 'workshop') router.replace('#/workshop');
  }
  function remove(): void {
    shelfOf(game).remove(shelved.key);
    refresh();
    game.notices.show('site', words.removed(title), {
      accept: () => (shelfOf(game).merge([shelved]), refresh()),
      acceptLabel: words.editor.undo,
      declineLabel: words.dismiss,
    });
  }
  return h('li', '', open, iconButton('remove', words.remove(title), remove));
}
