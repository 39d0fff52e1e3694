// The lab's survey: both pilots' landing rates under the new values, beside the defaults'.

import { number, percent } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import type { Survey } from '../../rules/survey.ts';
import { button, h } from '../dom.ts';
import { section } from '../page.ts';

type Pair = Record<'changed' | 'standard', Survey>;

export interface SurveyTable {
  /** From 0 to 1. */
  progress: number;
  auto: Pair;
  novice: Pair;
}

/** Starts a survey, and gives the function that cancels it. */
export type StartSurvey = (onTable: (table: SurveyTable) => void) => () => void;

export function createSurveyPanel(start: StartSurvey): { element: HTMLElement; reset(): void } {
  const words = more.lab;
  const action = button(words.survey, () => (cancel ? stop() : begin()));
  const bar = h('progress', { max: 1, value: 0, 'aria-label': words.survey, hidden: true });
  const status = h('p', { class: 'dim', role: 'status' }, words.surveyAbout);
  const results = h('div');
  let cancel: (() => void) | null = null;
  let flights = 0;

  function begin(): void {
    action.textContent = words.cancel;
    bar.value = flights = 0;
    bar.hidden = false;
    cancel = start((table) => {
      bar.value = table.progress;
      flights = table.auto.changed.flights;
      results.replaceChildren(tableOf(table));
      if (table.progress === 1) stop();
    });
  }

  function stop(): void {
    cancel?.();
    cancel = null;
    bar.hidden = true;
    action.textContent = words.survey;
    status.textContent = flights > 0 ? words.surveyed(number(flights)) : words.surveyAbout;
  }

  return {
    element: section(words.landingRates, status, results, bar, action),
    reset() {
      flights = 0;
      results.replaceChildren();
      stop();
    },
  };
}

function tableOf(table: SurveyTable): HTMLElement {
  const words = more.lab;
  const cell = ({ rate, interval: { low, high } }: Survey): HTMLElement =>
    h('td', '', percent(100 * rate), h('small', '', `${number(100 * low)}–${percent(100 * high)}`));
  const row = (pilot: 'auto' | 'novice'): HTMLElement => {
    const { changed, standard } = table[pilot];
    return h('tr', '', h('th', { scope: 'row' }, words[pilot]), cell(changed), cell(standard));
  };
  const heads = [words.yours, words.defaults].map((name) => h('th', { scope: 'col' }, name));
  return h('table', '', h('tr', '', h('td'), ...heads), row('auto'), row('novice'));
}
