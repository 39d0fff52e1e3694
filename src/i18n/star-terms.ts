// What each of a timed flight's three stars asks, in words.

import { precisionAsked, type Precision } from '../scoring/stars.ts';
import type { Targets } from '../scoring/targets.ts';
import type { Setup } from '../sim/setup.ts';
import type { Format } from './format.ts';
import type { Locale } from './locale.ts';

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

/** The same in a word or two, to stand under each star. */
export function shortStarLabels({ text: { goals } }: Locale, setup: Setup): string[] {
  const { kind } = precisionAsked(setup);
  const second = goals.short[kind === 'centred' ? 'soft' : kind];
  return [setup.goals ? goals.finish : goals.land, second, goals.short.fuel];
}
