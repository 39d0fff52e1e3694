// What a timed flight asks, in words: its three stars, and the times to beat.

import type { Locale } from '../i18n/locale.ts';
import type { Quickest } from '../progress/records.ts';
import type { Marks } from '../rules/marks.ts';

export interface Goals {
  stars: { label: string; isEarned: boolean }[];
  times: string;
}

export function starLabels({ text, format }: Locale, { par }: Marks): string[] {
  return [text.goals.land, text.goals.soft, text.goals.fuel(format.percent(par))];
}

export function goalsOf(locale: Locale, marks: Marks, best: Quickest | undefined): Goals {
  const { text, format } = locale;
  const times = [
    best && text.goals.best(format.seconds(best.time)),
    marks.ace !== null && text.goals[best?.wings ? 'ace' : 'forWings'](format.seconds(marks.ace)),
  ];
  return {
    stars: starLabels(locale, marks).map((label, star) => ({
      label,
      isEarned: best?.stars[star] ?? false,
    })),
    times: times.filter(Boolean).join(' · '),
  };
}
