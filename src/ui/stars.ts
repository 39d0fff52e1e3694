// Stars, filled or hollow, and the wings for beating the ace.

import type { Locale } from '../i18n/locale.ts';
import { h, svg } from './dom.ts';

export const STAR = 'M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7z';
const WINGS =
  'M20 7l4 5-4 7-4-7zM15 11 0 6l4 5 10 3zM14 15l-8-1 3 3 7 1zM25 11l15-5-4 5-10 3zM26 15l8-1-3 3-7 1z';

export function star(isEarned: boolean): SVGElement {
  return svg(
    'svg',
    { viewBox: '0 0 24 24', class: isEarned ? 'star earned' : 'star' },
    svg('path', { d: STAR }),
  );
}

/** With `said`, a missed star stands over what it wants. The terms are for a screen reader. */
export function starRow(
  { text, format }: Locale,
  stars: readonly boolean[],
  said?: { terms: string[]; wants: string[] },
): HTMLElement {
  const count = text.result.stars(
    format.number(stars.filter(Boolean).length),
    format.number(stars.length),
  );
  const notes = said?.terms.map((term, at) => (stars[at] ? term : said.wants[at])) ?? [];
  const name = [count, ...notes].join(', ');
  const drawn = stars.map((isEarned, at) =>
    said ? h('span', '', star(isEarned), said.wants[at]) : star(isEarned),
  );
  return h('span', { class: 'stars', role: 'img', 'aria-label': name }, ...drawn);
}

export function wings({ text }: Locale): SVGElement {
  const attributes = {
    class: 'wings',
    viewBox: '0 0 40 24',
    role: 'img',
    'aria-label': text.result.wings,
  };
  return svg('svg', attributes, svg('path', { d: WINGS }));
}
