// The logbook: totals, bests, and the flights, newest first.

import { clock, date, number } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import { dailySeed } from '../../rules/daily.ts';
import { MISSIONS } from '../../rules/missions.ts';
import type { LoggedFlight } from '../../storage/logbook.ts';
import { streakOf, type Summary } from '../../storage/summary.ts';
import { button, h } from '../dom.ts';
import { figures } from '../figures.ts';
import { nameOf } from '../mission-names.ts';
import { section } from '../page.ts';
import { labelsOf } from '../result/verdict.ts';

export interface LogbookActions {
  /** A page of flights: the newest, or those before the one with this id. */
  older: (before?: string) => Promise<LoggedFlight[]>;
  keep: (id: string, kept: boolean) => Promise<void>;
  watch: (id: string) => unknown;
  exportAll: () => unknown;
  importFile: () => void;
  openRecording: () => void;
}

export function logbookSections(
  summary: Summary,
  latest: LoggedFlight[],
  actions: LogbookActions,
): HTMLElement[] {
  const words = more.logbook;
  const files = h(
    'div',
    'row',
    button(words.export, actions.exportAll),
    button(words.import, actions.importFile),
    button(more.replay.open, actions.openRecording),
  );
  return [
    section(words.totals, totals(summary), files, h('p', 'dim', words.onThisDevice)),
    section(words.bests, bests(summary, actions)),
    section(words.flights, flightList(latest, summary.totals.flights, actions)),
  ];
}

function totals(summary: Summary): HTMLElement {
  const words = more.logbook;
  const { flights, landings, seconds } = summary.totals;
  const campaign = MISSIONS.filter(({ kind }) => kind === 'campaign');
  const stars = campaign.flatMap(({ id }) => summary.missions[id]?.stars ?? []).filter(Boolean);
  return figures([
    [words.flights, number(flights)],
    [words.landings, number(landings)],
    [words.timeAloft, clock(seconds)],
    [words.stars, `${number(stars.length)} / ${number(3 * campaign.length)}`],
    [words.bestRun, summary.bestRun ? number(summary.bestRun.score) : '–'],
    [words.dailyStreak, number(streakOf(summary, dailySeed(Date.now())))],
  ]);
}

function bests({ missions }: Summary, { watch }: LogbookActions): HTMLElement {
  const rows = Object.entries(missions).map(([id, { bestScore, bestFlightId }]) => {
    const row = button(h('b', '', nameOf(id)), () => watch(bestFlightId), 'item');
    row.append(' ', h('span', '', more.result.points(number(bestScore))));
    return row;
  });
  return rows.length > 0 ? h('div', 'checklist', ...rows) : h('p', 'dim', more.logbook.noBests);
}

function flightList(latest: LoggedFlight[], total: number, actions: LogbookActions): HTMLElement {
  if (latest.length === 0) return h('p', 'dim', more.logbook.noFlights);
  const list = h('ul', 'flights');
  const olderButton = button(more.logbook.older, showOlder);
  let oldest: string | undefined;

  function add(flights: LoggedFlight[]): void {
    list.append(...flights.map((flight) => flightRow(flight, actions)));
    oldest = flights.at(-1)?.id;
    olderButton.hidden = flights.length === 0 || list.children.length >= total;
  }

  async function showOlder(): Promise<void> {
    const before = oldest;
    const flights = await actions.older(before);
    // A second press may have fetched the same page.
    if (before === oldest) add(flights);
  }

  add(latest);
  return h('div', 'stack', list, olderButton);
}

function flightRow(flight: LoggedFlight, actions: LogbookActions): HTMLElement {
  const words = more.logbook;
  const outcome =
    flight.score > 0 ? more.result.points(number(flight.score)) : words.status[flight.status];
  const when = date(flight.at, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [outcome, ...(flight.isBest ? [words.best] : []), ...labelsOf(flight), when].join(
    ' · ',
  );

  let { kept } = flight;
  const keep = button(words.keep, () => {
    kept = !kept;
    keep.setAttribute('aria-pressed', String(kept));
    return actions.keep(flight.id, kept);
  });
  keep.setAttribute('aria-pressed', String(kept));

  return h(
    'li',
    '',
    h('p', '', h('b', '', nameOf(flight.mission)), h('small', '', facts)),
    flight.hasRecording && button(more.replay.watch, () => actions.watch(flight.id)),
    flight.hasRecording && keep,
  );
}
