// A medal, and the track of all four that shows where a time falls among them.

import './styles/medals.css';
import type { Locale } from '../i18n/locale.ts';
import { medalFor, MEDALS, rankOf, type Medal, type MedalTimes } from '../scoring/medals.ts';
import { clamp } from '../sim/maths.ts';
import { h, svg } from './dom.ts';
import { STAR } from './stars.ts';

const WING = 'M-6-3Q-13-8-27-8q1 4 6 5h7v1h-8q2 4 7 4h4v1h-5q3 4 11 3z';
const SHIELD = 'M-7-7 0-9 7-7V1Q7 7 0 10-7 7-7 1z';
/** A rim lit from the left, as the Moon is. */
const RIM_LIGHT = 'M-9 4.3A10 10 0 0 1 3.4-9.4';

/** One that is not earned is an outline. */
export function medal({ text }: Locale, kind: Medal, isEarned = true): SVGElement {
  const path = (d: string, style: string, transform?: string): SVGElement =>
    svg('path', { d, class: style, transform });
  const isWings = kind === 'wings';
  const body = isWings
    ? [path(WING, 'rim'), path(WING, 'rim', 'scale(-1 1)'), path(SHIELD, 'face')]
    : [
        svg('circle', { r: 11, class: 'rim' }),
        svg('circle', { r: 8, class: 'face' }),
        path(RIM_LIGHT, 'shine'),
      ];
  return svg(
    'svg',
    {
      class: `medal ${kind}-medal${isEarned ? ' earned' : ''}`,
      viewBox: isWings ? '-28 -12 56 24' : '-12 -12 24 24',
      role: 'img',
      'aria-label': text.medals[kind],
    },
    ...body,
    path(STAR, 'emblem', 'scale(.5) translate(-12 -12)'),
  );
}

interface Track {
  times: MedalTimes;
  /** The line is lit as far as this time. */
  time: number | undefined;
  /** The best that the player holds, if that is better than this time's. */
  held?: Medal | null;
  /** It lands with a bounce. */
  fresh?: Medal | null;
}

export function medalTrack(
  locale: Locale,
  { times, time, held = null, fresh }: Track,
): HTMLElement {
  const rank = Math.max(rankOf(medalFor(time, times)), rankOf(held));
  const line = h('i');
  line.style.width = `${100 * shareOfTrack(times, time)}%`;
  const medals = MEDALS.map((kind, at) =>
    h('span', kind === fresh ? 'fresh' : '', medal(locale, kind, at < rank)),
  );
  const name = locale.text.medals[MEDALS[rank - 1] ?? 'none'];
  const attributes = { class: 'medal-track', role: 'img', 'aria-label': name };
  return h('div', attributes, h('u', '', line), ...medals);
}

/** The medals stand evenly apart, so each stretch between two has its own scale. */
function shareOfTrack(times: MedalTimes, time = Infinity): number {
  const stops = MEDALS.map((kind) => times[kind]);
  const stretches = stops.slice(1).map((to, at) => {
    const from = stops[at] ?? to;
    return clamp((from - time) / (from - to), 0, 1);
  });
  return stretches.reduce((sum, part) => sum + part) / stretches.length;
}
