// What each star asks and the time for each medal, with those that are held filled in.

import './terms.css';
import type { Locale } from '../i18n/locale.ts';
import { starLabels } from '../i18n/star-terms.ts';
import { medalOf } from '../progress/awards.ts';
import type { Quickest } from '../progress/records.ts';
import { MEDALS, medalTimes } from '../scoring/medals.ts';
import type { Targets } from '../scoring/targets.ts';
import type { Setup } from '../sim/setup.ts';
import { h } from '../ui/dom.ts';
import { medalTrack } from '../ui/medals.ts';
import { star } from '../ui/stars.ts';

export function termsOf(
  locale: Locale,
  { targets, setup }: { targets: Targets; setup: Setup },
  best: Quickest | undefined,
): HTMLElement {
  const times = medalTimes(targets.ace, setup);
  const stars = starLabels(locale, targets, setup).map((label, at) =>
    h('li', '', star(best?.stars[at] ?? false), ' ', label),
  );
  const seconds = MEDALS.map((kind) => times && h('span', '', locale.format.seconds(times[kind])));
  return h(
    'div',
    'terms',
    h('ul', '', ...stars),
    times && medalTrack(locale, { times, time: best?.time, held: medalOf(best, times) }),
    h('p', 'times', ...seconds),
  );
}
