// Stars, filled or hollow.

import type { Locale } from '../i18n/locale.ts';
import { h, svg } from './dom.ts';

export const STAR = 'M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7z';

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
