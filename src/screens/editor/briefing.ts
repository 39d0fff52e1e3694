// A briefing made from a site's goals, for a maker who has not written one.

import type { Locale } from '../../i18n/locale.ts';
import type { Setup } from '../../sim/setup.ts';

export function plainBriefing({ text }: Locale, { goals = [], deadline }: Setup): string {
  const words = text.workshop.briefings;
  const count = (kind: string): number => goals.filter((goal) => goal.kind === kind).length;
  const parts = [
    count('gate') > 0 && words.gates,
    count('load') > 0 && words.loads,
    count('land') > 1 ? words.stops : count('load') === 0 && words.land,
    deadline !== undefined && words.deadline,
  ];
  return parts.filter(Boolean).join(' ');
}
