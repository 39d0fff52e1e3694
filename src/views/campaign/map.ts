// The map: a button at each site, and the chosen site's missions below or beside it.

import './map.css';
import type { Game } from '../../game/game.ts';
import { missionText } from '../../i18n/mission-names.ts';
import { listedFlight } from '../../modes/ace-times.ts';
import { CAMPAIGN } from '../../modes/campaign/campaign.ts';
import type { Mission } from '../../modes/mode.ts';
import { parseAddress, withQuery } from '../../navigation/addresses.ts';
import { patchesOf, type Patch } from '../../progress/patches.ts';
import { button, h } from '../../ui/dom.ts';
import { fold } from '../../ui/forms.ts';
import { iconButton, ICONS, named } from '../../ui/icons.ts';
import { missionRow } from '../mission-row.ts';
import { patchAddress, patchPicture, patchProgress } from '../rewards/patch.ts';
import { journeyLink, tally } from '../rewards/tally.ts';
import { termsOf } from '../terms.ts';
import { missionsAt, moonMap, PLACES, SITES, type Site } from './moon.ts';

export function mapPage(game: Game, signal: AbortSignal): HTMLElement[] {
  // It changes the address, which is another page's if the player has already left.
  signal.throwIfAborted();
  const { locale } = game;
  const { text } = locale;
  const { records } = game.progress.read();
  const patches = new Map<string, Patch>(patchesOf(records).map((patch) => [patch.id, patch]));
  const next = CAMPAIGN.find(({ id }) => !records.missions.has(id));
  const details = h('section', { class: 'stack site', 'aria-live': 'polite' });
  const pins = new Map(SITES.map((site) => [site, pinAt(site)]));

  /** The site's patch takes the place of its number, once it is earned. */
  function pinAt(site: Site): HTMLElement {
    const [{ apollo }, patch, missions] = [PLACES[site], patches.get(site), missionsAt(site)];
    const face =
      patch && patch.level !== 'locked'
        ? patchPicture(patch)
        : h('span', '', String(apollo ?? '?'));
    const landed = missions.filter(({ id }) => records.missions.has(id)).length;
    const { name } = text.sites[site];
    return named(
      button(face, () => choose(site), 'pin'),
      apollo
        ? text.list.pin(apollo, name, landed, missions.length)
        : `${name}: ${text.patch.progress.missions(`${landed}/${missions.length}`)}`,
    );
  }

  function choose(site: Site): void {
    const { name, date, about } = text.sites[site];
    // So that Back from a mission returns to its site.
    game.router.rename(withQuery(location.hash, { site }));
    for (const [each, pin] of pins) pin.setAttribute('aria-pressed', String(each === site));
    const patch = patches.get(site);
    const badge =
      patch &&
      named(
        h('a', { href: patchAddress(patch) }, patchPicture(patch)),
        `${text.patches[patch.id]}: ${patchProgress(locale, patch)}`,
      );
    const { apollo } = PLACES[site];
    const eyebrow = h('p', 'eyebrow', apollo ? text.list.apollo(apollo) : date);
    const story = h('p', 'dim', about);
    const cards = missionsAt(site).map((mission) => missionCard(game, mission, mission === next));
    details.replaceChildren(
      h('header', '', h('div', '', eyebrow, h('h2', '', name)), badge),
      // What is invented is said in plain sight.
      apollo ? '' : story,
      h('div', 'checklist', ...cards, apollo !== undefined && fold(ICONS.help, date, story)),
    );
  }
  const asked = parseAddress(location.hash).query.get('site');
  choose(
    SITES.find((site) => site === asked) ??
      SITES.find((site) => site === next?.site) ??
      'tranquility',
  );

  const map = moonMap(game, records, (site) => pins.get(site));
  return [
    h('section', 'stack', map, tally(locale, records), journeyLink(locale, records)),
    details,
  ];
}

/** The next mission's terms are open, and the others' are one press away. */
function missionCard(game: Game, mission: Mission, isNext: boolean): HTMLElement {
  const { locale } = game;
  const row = missionRow(game, mission);
  row.classList.toggle('primary', isNext);
  const flight = listedFlight(mission.id);
  if (!flight) return row;
  const terms = termsOf(locale, flight, game.progress.read().records.times.get(mission.id));
  const label = locale.text.map.terms(missionText(locale.text, mission.id).name);
  const toggle = iconButton(ICONS.next, label, () => setOpen(terms.hidden === true));
  function setOpen(isOpen: boolean): void {
    terms.hidden = !isOpen;
    toggle.setAttribute('aria-expanded', String(isOpen));
  }
  setOpen(isNext);
  return h('div', 'mission', row, toggle, terms);
}
