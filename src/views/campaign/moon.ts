// The Moon's near side, with each site at its real place and the flags that the player has planted.

import './moon.css';
import type { Game } from '../../game/game.ts';
import type { Text } from '../../i18n/locale.ts';
import { CAMPAIGN } from '../../modes/campaign/campaign.ts';
import type { Records } from '../../progress/records.ts';
import { RADIANS_PER_DEGREE } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { h, svg } from '../../ui/dom.ts';
import { medalOn } from '../rewards/tally.ts';

export type Site = keyof Text['sites'];

/** Degrees north and east. */
export const PLACES: Record<Site, { apollo?: number; north: number; east: number }> = {
  tranquility: { apollo: 11, north: 0.67, east: 23.47 },
  procellarum: { apollo: 12, north: -3.01, east: -23.42 },
  'fra-mauro': { apollo: 14, north: -3.65, east: -17.47 },
  hadley: { apollo: 15, north: 26.13, east: 3.63 },
  descartes: { apollo: 16, north: -8.97, east: 15.5 },
  'taurus-littrow': { apollo: 17, north: 20.19, east: 30.77 },
  pit: { north: 8.34, east: 33.22 },
};
export const SITES = Object.keys(PLACES) as Site[];

/** Degrees between two flags of a site. */
const FLAG_SPREAD = 24;

export function missionsAt(site: Site): typeof CAMPAIGN {
  return CAMPAIGN.filter((mission) => mission.site === site);
}

/** In percent of the map, from its top left. */
export function spotOf(site: Site): Point {
  const { north, east } = PLACES[site];
  const [up, round] = [north * RADIANS_PER_DEGREE, east * RADIANS_PER_DEGREE];
  return { x: 50 + 50 * Math.cos(up) * Math.sin(round), y: 50 - 50 * Math.sin(up) };
}

/** `pinAt` gives what stands at a site, under a flag for each mission that is finished there. */
export function moonMap(
  game: Game,
  records: Records,
  pinAt: (site: Site) => Element | undefined,
): HTMLElement {
  const face = h('canvas', { 'aria-hidden': 'true' });
  game.stage.paintMoon(face);
  const markers = SITES.flatMap((site) => {
    const pin = pinAt(site);
    if (!pin) return [];
    const marker = h('div', { class: 'marker', 'data-site': site }, flags(records, site), pin);
    const { x, y } = spotOf(site);
    Object.assign(marker.style, { left: `${x}%`, top: `${y}%` });
    return marker;
  });
  const attributes = { class: 'moon', role: 'group', 'aria-label': game.locale.text.list.map };
  return h('div', attributes, face, ...markers);
}

/** Each has the colour of its mission's medal. */
function flags(records: Records, site: Site): SVGElement {
  const finished = missionsAt(site).filter(({ id }) => records.missions.has(id));
  const flag = ({ id }: { id: string }, at: number): SVGElement =>
    svg(
      'g',
      {
        class: `${medalOn(records, id) ?? 'no'}-medal`,
        transform: `rotate(${FLAG_SPREAD * (at - (finished.length - 1) / 2) - 6})`,
      },
      svg('path', { d: 'M0-12V-39', class: 'pole' }),
      svg('path', { d: 'M0-39q3-1.5 6 0t6 .5v8q-3 1-6-.5t-6 0z' }),
    );
  const attributes = { class: 'flags', viewBox: '-44 -44 88 88', 'aria-hidden': 'true' };
  return svg('svg', attributes, ...finished.map(flag));
}
