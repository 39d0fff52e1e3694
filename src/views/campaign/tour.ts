// The map of the finale: the player's lander goes from site to site, and leaves a line behind it.

import type { Game } from '../../game/game.ts';
import { paintNamed } from '../../game/paints.ts';
import { patchesOf } from '../../progress/patches.ts';
import type { Records } from '../../progress/records.ts';
import type { Point } from '../../sim/pose.ts';
import type { Region } from '../../sim/regions.ts';
import { svg } from '../../ui/dom.ts';
import { craft, placed, toSvg } from '../rewards/drawing.ts';
import { EARTH } from '../rewards/patch-art.ts';
import { patchPicture } from '../rewards/patch.ts';
import { moonMap, SITES, spotOf } from './moon.ts';

/** In percent of the map: where the lander comes from and leaves for, and how high it hops. */
const START = { x: -4, y: 4 };
const HOME = { x: 95, y: 5 };
const HOP = 22;

/** Each part has `--step`, its place in the order, by which the styles time it. */
export function tourMap(game: Game, records: Records, order: Region[]): HTMLElement {
  const sites = order.flatMap((region) => SITES.filter((site) => site === region));
  const patches = patchesOf(records);
  const map = moonMap(game, records, (site) => {
    const patch = patches.find(({ id }) => id === site);
    return patch && sites.includes(site) ? patchPicture(patch) : undefined;
  });
  for (const [step, site] of sites.entries())
    map
      .querySelector<HTMLElement>(`[data-site=${site}]`)
      ?.style.setProperty('--step', String(step));

  const stops = [START, ...sites.map(spotOf), HOME];
  const lander = [placed(craft(undefined, true), 0, 0, 1.5)];
  const legs = stops.slice(1).map((to, step) => {
    const d = hop(stops[step] ?? to, to);
    const flier = svg(
      'g',
      { class: 'flier' },
      ...toSvg(lander, paintNamed(game.settings.current.paint)),
    );
    flier.style.offsetPath = `path('${d}')`;
    const leg = svg('g', {}, svg('path', { d, class: 'trail', pathLength: 1 }), flier);
    leg.style.setProperty('--step', String(step));
    return leg;
  });
  const earth = toSvg([placed(EARTH, HOME.x, HOME.y, 0.5)]);
  const route = svg(
    'svg',
    { class: 'route', viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    ...legs,
    ...earth,
  );
  map.firstElementChild?.after(route);
  return map;
}

function hop(from: Point, to: Point): string {
  return `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - HOP} ${to.x} ${to.y}`;
}
