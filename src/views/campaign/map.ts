// The map: a button at each site's real place, and the chosen site's missions below or beside it.

import './map.css';
import type { Game } from '../../game/game.ts';
import type { Text } from '../../i18n/locale.ts';
import { CAMPAIGN } from '../../modes/campaign/campaign.ts';
import { parseAddress, withQuery } from '../../navigation/addresses.ts';
import { starCount } from '../../progress/records.ts';
import { RADIANS_PER_DEGREE } from '../../sim/maths.ts';
import { button, h } from '../../ui/dom.ts';
import { missionRow } from '../mission-row.ts';

type Site = keyof Text['sites'];

/** Degrees north and east. */
const PLACES: Record<Site, { apollo: number; north: number; east: number }> = {
  tranquility: { apollo: 11, north: 0.67, east: 23.47 },
  procellarum: { apollo: 12, north: -3.01, east: -23.42 },
  'fra-mauro': { apollo: 14, north: -3.65, east: -17.47 },
  hadley: { apollo: 15, north: 26.13, east: 3.63 },
  descartes: { apollo: 16, north: -8.97, east: 15.5 },
  'taurus-littrow': { apollo: 17, north: 20.19, east: 30.77 },
};
const SITES = Object.keys(PLACES) as Site[];

export function mapPage(game: Game, signal: AbortSignal): HTMLElement[] {
  // It changes the address, which is another page's if the player has already left.
  signal.throwIfAborted();
  const { text, format } = game.locale;
  const { records } = game.progress.read();
  const missionsAt = (site: Site): typeof CAMPAIGN => CAMPAIGN.filter((each) => each.site === site);
  const next = CAMPAIGN.find(({ id }) => !records.missions.has(id));
  const details = h('section', { class: 'stack site', 'aria-live': 'polite' });

  const pins = SITES.map((site) => {
    const { apollo, north, east } = PLACES[site];
    const pin = button(h('span', '', String(apollo)), () => choose(site), `pin apollo-${apollo}`);
    const landed = missionsAt(site).filter(({ id }) => records.missions.has(id)).length;
    const name = text.list.pin(apollo, text.sites[site].name, landed, missionsAt(site).length);
    pin.setAttribute('aria-label', name);
    pin.classList.toggle('done', landed === missionsAt(site).length);
    const [up, round] = [north * RADIANS_PER_DEGREE, east * RADIANS_PER_DEGREE];
    pin.style.left = `${50 + 50 * Math.cos(up) * Math.sin(round)}%`;
    pin.style.top = `${50 - 50 * Math.sin(up)}%`;
    return pin;
  });

  function choose(site: Site): void {
    const { name, date, about } = text.sites[site];
    // So that Back from a mission returns to its site.
    game.router.rename(withQuery(location.hash, { site }));
    pins.forEach((pin, at) => pin.setAttribute('aria-pressed', String(SITES[at] === site)));
    const rows = missionsAt(site).map((mission) => missionRow(game, mission));
    rows[missionsAt(site).findIndex((mission) => mission === next)]?.classList.add('primary');
    details.replaceChildren(
      h('p', 'eyebrow', `${text.list.apollo(PLACES[site].apollo)} · ${date}`),
      h('h2', '', name),
      h('p', 'dim', about),
      h('div', 'checklist', ...rows),
    );
  }
  const asked = parseAddress(location.hash).query.get('site');
  choose(
    SITES.find((site) => site === asked) ??
      SITES.find((site) => site === next?.site) ??
      'tranquility',
  );

  const moon = h('canvas', { 'aria-hidden': 'true' });
  game.stage.paintMoon(moon);
  const { earned, most, wings } = starCount(records);
  const total = text.list.total(format.number(earned), format.number(most), format.number(wings));
  const map = h(
    'div',
    { class: 'moon', role: 'group', 'aria-label': text.list.map },
    moon,
    ...pins,
  );
  return [h('section', 'stack', map, h('p', 'total', total)), details];
}
