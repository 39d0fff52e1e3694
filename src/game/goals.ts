// What a timed flight asks, in words: its three stars, and the times to beat.

import type { Format } from '../i18n/format.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Quickest } from '../progress/records.ts';
import type { Marks } from '../rules/marks.ts';
import { finesseAsked, type Finesse } from '../rules/stars.ts';
import type { Setup } from '../sim/setup.ts';

export interface Goals {
  stars: { label: string; isEarned: boolean }[];
  times: string;
}

/** How a figure of the second star is written. */
export function finesseFormat(
  format: Format,
  kind: Finesse['kind'],
): (value: number, decimals?: number) => string {
  if (kind === 'prompt') return (seconds, decimals) => `${format.number(seconds, decimals)}\u00a0s`;
  if (kind === 'gates') return format.percent;
  return kind === 'centred' ? format.length : format.speed;
}

export function starLabels({ text, format }: Locale, { par }: Marks, setup: Setup): string[] {
  const { kind, limit } = finesseAsked(setup);
  return [
    setup.goals ? text.goals.finish : text.goals.land,
    text.goals.finesse[kind === 'centred' ? 'soft' : kind](finesseFormat(format, kind)(limit)),
    text.goals[setup.depots?.length ? 'fuelInAll' : 'fuel'](format.percent(par)),
  ];
}

export function goalsOf(
  locale: Locale,
  { marks, setup }: { marks: Marks; setup: Setup },
  best: Quickest | undefined,
): Goals {
  const { text, format } = locale;
  const times = [
    best && text.goals.best(format.seconds(best.time)),
    marks.ace !== null && text.goals[best?.wings ? 'ace' : 'forWings'](format.seconds(marks.ace)),
  ];
  return {
    stars: starLabels(locale, marks, setup).map((label, star) => ({
      label,
      isEarned: best?.stars[star] ?? false,
    })),
    times: times.filter(Boolean).join(' · '),
  };
}
