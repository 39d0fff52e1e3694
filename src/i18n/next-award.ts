// The next thing to earn on a mission, as one short line.

import { nextAward } from '../progress/awards.ts';
import type { Quickest } from '../progress/records.ts';
import { medalTimes } from '../scoring/medals.ts';
import type { Targets } from '../scoring/targets.ts';
import type { Setup } from '../sim/setup.ts';
import type { Locale } from './locale.ts';
import { starLabels } from './star-terms.ts';

/** Empty once there is nothing left to earn. */
export function nextAwardLine(
  locale: Locale,
  { targets, setup }: { targets: Targets; setup: Setup },
  best: Quickest | undefined,
): string {
  const { text, format } = locale;
  const words = text.nextAward;
  const next = nextAward(best, medalTimes(targets.ace, setup));
  if (!next) return '';
  if (next.kind === 'star') return words.star(starLabels(locale, targets, setup)[next.star] ?? '');
  const time = format.seconds(next.time);
  return next.medal === 'wings' ? words.wings(time) : words.medal(text.medals[next.medal], time);
}
