// What a timed flight asks, in words: its three stars, and the times to beat.

import type { Quickest } from '../progress/records.ts';
import { precisionAsked, type Precision } from '../scoring/stars.ts';
import type { Targets } from '../scoring/targets.ts';
import type { Setup } from '../sim/setup.ts';
import type { Format } from './format.ts';
import type { Locale } from './locale.ts';

export interface StarTerms {
  stars: { label: string; isEarned: boolean }[];
  times: string;
}

/** How a figure of the second star is written. */
export function precisionFormat(
  format: Format,
  kind: Precision['kind'],
): (value: number, decimals?: number) => string {
  if (kind === 'prompt') return (seconds, decimals) => `${format.number(seconds, decimals)}\u00a0s`;
  if (kind === 'gates') return format.percent;
  return kind === 'centred' ? format.length : format.speed;
}

export function starLabels({ text, format }: Locale, { par }: Targets, setup: Setup): string[] {
  const { kind, limit } = precisionAsked(setup);
  return [
    setup.goals ? text.goals.finish : text.goals.land,
    text.goals.precision[kind === 'centred' ? 'soft' : kind](precisionFormat(format, kind)(limit)),
    text.goals[setup.depots?.length ? 'fuelInAll' : 'fuel'](format.percent(par)),
  ];
}

export function starTermsOf(
  locale: Locale,
  { targets, setup }: { targets: Targets; setup: Setup },
  best: Quickest | undefined,
): StarTerms {
  const { text, format } = locale;
  const times = [
    best && text.goals.best(format.seconds(best.time)),
    targets.ace !== null &&
      text.goals[best?.wings ? 'ace' : 'forWings'](format.seconds(targets.ace)),
  ];
  return {
    stars: starLabels(locale, targets, setup).map((label, star) => ({
      label,
      isEarned: best?.stars[star] ?? false,
    })),
    times: times.filter(Boolean).join(' · '),
  };
}
