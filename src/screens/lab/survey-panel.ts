// The lab's survey: both pilots' landing rates under the new values, beside the defaults'.

import '../../ui/styles/table.css';
import type { Survey } from '../../experiments/survey.ts';
import type { Locale } from '../../i18n/locale.ts';
import { button, h } from '../../ui/dom.ts';
import { fold } from '../../ui/forms.ts';
import { labWords } from './words.ts';

const BARS_ICON = 'M5 20v-6M12 20V5M19 20V10';

type Pair = Record<'changed' | 'standard', Survey>;

export interface SurveyTable {
  /** From 0 to 1. */
  progress: number;
  auto: Pair;
  novice: Pair;
}

/** Starts a survey, and gives the function that cancels it. */
export type StartSurvey = (
  onTable: (table: SurveyTable) => void,
  onError: () => void,
) => () => void;

export function createSurveyPanel(
  locale: Locale,
  start: StartSurvey,
): { element: HTMLElement; reset(): void } {
  const { format } = locale;
  const words = labWords(locale);
  const action = button(words.survey, () => (cancel ? stop() : begin()));
  const bar = h('progress', { max: 1, value: 0, 'aria-label': words.survey, hidden: true });
  const status = h('p', { class: 'dim', role: 'status' });
  const results = h('div');
  let cancel: (() => void) | null = null;
  let flights = 0;

  function begin(): void {
    action.textContent = words.cancel;
    flights = 0;
    bar.value = 0;
    bar.hidden = false;
    try {
      cancel = start(show, fail);
    } catch {
      // A sandboxed frame may start no worker.
      fail();
    }
  }

  function fail(): void {
    stop();
    status.textContent = words.noWorker;
  }

  function show(table: SurveyTable): void {
    bar.value = table.progress;
    flights = table.auto.changed.flights;
    results.replaceChildren(tableOf(locale, table));
    if (table.progress === 1) stop();
  }

  function stop(): void {
    cancel?.();
    cancel = null;
    bar.hidden = true;
    action.textContent = words.survey;
    status.textContent = flights > 0 ? words.surveyed(format.number(flights)) : '';
  }

  return {
    element: fold(BARS_ICON, words.landingRates, status, results, bar, action),
    reset() {
      flights = 0;
      results.replaceChildren();
      stop();
    },
  };
}

function tableOf(locale: Locale, table: SurveyTable): HTMLElement {
  const { format } = locale;
  const words = labWords(locale);
  const cell = ({ rate, identical, interval: { low, high } }: Survey): HTMLElement =>
    h(
      'td',
      '',
      format.percent(100 * rate),
      !identical && h('small', '', `${format.number(100 * low)}–${format.percent(100 * high)}`),
    );
  const row = (pilot: 'auto' | 'novice'): HTMLElement => {
    const { changed, standard } = table[pilot];
    return h('tr', '', h('th', { scope: 'row' }, words[pilot]), cell(changed), cell(standard));
  };
  const heads = [words.yours, words.defaults].map((name) => h('th', { scope: 'col' }, name));
  return h('table', '', h('tr', '', h('td'), ...heads), row('auto'), row('novice'));
}
