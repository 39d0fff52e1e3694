// Numbers on a page: as a checklist of names and values, or as a meter against a limit.

import { toldApart } from '../i18n/format.ts';
import { h } from './dom.ts';

export function figures(rows: [name: string, value: string][]): HTMLElement {
  const row = ([name, value]: [string, string]): HTMLElement =>
    h('div', '', h('dt', '', name), h('dd', '', value));
  return h('dl', 'figures', ...rows.map(row));
}

interface Metered {
  label: string;
  value: number;
  limit: number;
  format: (value: number, decimals: number) => string;
  isWithin?: boolean;
}

/** The limit stands two thirds of the way along, as a tick that the bar can be seen to pass. */
export function meter(metered: Metered): HTMLElement {
  const { label, value, limit, format, isWithin = value < limit } = metered;
  const bar = h('i');
  bar.style.width = `${Math.min(100, (value / limit) * (200 / 3)) || 0}%`;
  const [shown, most] = isWithin
    ? [format(value, 1), format(limit, 1)]
    : toldApart(format, value, limit);
  const reading = `${shown}${isWithin ? '' : '!'} / ${most}`;
  const style = `meter ${isWithin ? 'safe' : 'unsafe'}`;
  return h('div', style, figures([[label, reading]]), h('u', '', bar));
}
