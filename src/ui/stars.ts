// A row of stars, filled or hollow.

import type { Locale } from '../i18n/locale.ts';
import { h } from './dom.ts';
import { svg } from './svg.ts';

const STAR = 'M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7z';

export function starRow({ text, format }: Locale, stars: readonly boolean[]): HTMLElement {
  const label = text.result.stars(
    format.number(stars.filter(Boolean).length),
    format.number(stars.length),
  );
  const drawn = stars.map((earned) =>
    svg('svg', { viewBox: '0 0 24 24', class: earned && 'earned' }, svg('path', { d: STAR })),
  );
  return h('span', { class: 'stars', role: 'img', 'aria-label': label }, ...drawn);
}
