// #/logbook: totals, bests, and the flights, newest first.

import type { Game } from '../../game/game.ts';
import type { ShowPage } from '../../game/router.ts';
import { missionText } from '../../i18n/mission-names.ts';
import { pickFile } from '../../platform/files.ts';
import { streakAt, type Records } from '../../progress/records.ts';
import { showFullPage } from '../full-page.ts';
import { openFile } from '../open-file.ts';
import { exportLogbook } from './transfer.ts';
import { MISSIONS } from '../../modes/modes.ts';
import type { LoggedFlight } from '../../storage/logbook.ts';
import { button, h, link } from '../../ui/dom.ts';
import { figures } from '../../ui/figures.ts';
import { section } from '../../ui/forms.ts';
import { labelsOf } from '../result/verdict.ts';

const PAGE_LENGTH = 20;

export async function logbookRoute(game: Game): Promise<ShowPage> {
  const { records } = await game.progress.sync();
  const latest = await (await game.logbook).recent(PAGE_LENGTH);
  return () => {
    const { text } = game.locale;
    const words = text.logbook;
    const chooseFile = (): void => pickFile((file) => void openFile(game, file));
    const files = h(
      'div',
      'row',
      button(words.export, () => exportLogbook(game)),
      button(words.import, chooseFile),
      button(text.replay.open, chooseFile),
      link(text.title.paste, '#/paste'),
    );
    showFullPage(
      game,
      { name: 'logbook', title: words.title },
      section(words.totals, totals(game, records), files, h('p', 'dim', words.onThisDevice)),
      section(words.bests, bests(game, records)),
      section(words.flights, flightList(game, latest, records.totals.flights)),
    );
    game.showBackdrop();
    return {};
  };
}

async function watch({ logbook, router }: Game, flightId: string): Promise<void> {
  router.go(`#/replay/${(await (await logbook).recordingOf(flightId)) ?? ''}`);
}

function totals({ locale: { text, format }, now }: Game, records: Records): HTMLElement {
  const words = text.logbook;
  const { flights, landings, seconds } = records.totals;
  const withStars = MISSIONS.filter(({ par }) => par !== undefined);
  const stars = withStars
    .flatMap(({ id }) => records.missions.get(id)?.stars ?? [])
    .filter(Boolean);
  return figures([
    [words.flights, format.number(flights)],
    [words.landings, format.number(landings)],
    [words.timeAloft, format.clock(seconds)],
    [words.stars, `${format.number(stars.length)} / ${format.number(3 * withStars.length)}`],
    [words.bestRun, records.bestRun ? format.number(records.bestRun.score) : '–'],
    [words.dailyStreak, format.number(streakAt(records, now()))],
  ]);
}

function bests(game: Game, { missions }: Records): HTMLElement {
  const { text, format } = game.locale;
  const rows = Array.from(missions, ([id, { best }]) => {
    const row = button(
      h('b', '', missionText(text, id).name),
      () => watch(game, best.flightId),
      'item',
    );
    row.append(' ', h('span', '', text.result.points(format.number(best.score))));
    return row;
  });
  return rows.length > 0 ? h('div', 'checklist', ...rows) : h('p', 'dim', text.logbook.noBests);
}

function flightList(game: Game, latest: LoggedFlight[], total: number): HTMLElement {
  const { text } = game.locale;
  if (latest.length === 0) return h('p', 'dim', text.logbook.noFlights);
  const list = h('ul', 'flights');
  const olderButton = button(text.logbook.older, showOlder);
  let oldest: string | undefined;

  function add(flights: LoggedFlight[]): void {
    list.append(...flights.map((flight) => flightRow(game, flight)));
    oldest = flights.at(-1)?.id;
    olderButton.hidden = flights.length === 0 || list.children.length >= total;
  }

  async function showOlder(): Promise<void> {
    const before = oldest;
    const flights = await (await game.logbook).recent(PAGE_LENGTH, before);
    // A second press may have fetched the same page.
    if (before === oldest) add(flights);
  }

  add(latest);
  return h('div', 'stack', list, olderButton);
}

function flightRow(game: Game, flight: LoggedFlight): HTMLElement {
  const { text, format } = game.locale;
  const words = text.logbook;
  const outcome =
    flight.score > 0
      ? text.result.points(format.number(flight.score))
      : words.status[flight.status];
  const when = format.date(flight.at, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [
    outcome,
    ...(flight.isBest ? [words.best] : []),
    ...labelsOf(text, flight),
    when,
  ].join(' · ');

  let { kept } = flight;
  const keep = button(words.keep, async () => {
    kept = !kept;
    keep.setAttribute('aria-pressed', String(kept));
    await (await game.logbook).keep(flight.id, kept);
  });
  keep.setAttribute('aria-pressed', String(kept));

  return h(
    'li',
    '',
    h('p', '', h('b', '', missionText(text, flight.mission).name), h('small', '', facts)),
    flight.hasRecording && button(text.replay.watch, () => watch(game, flight.id)),
    flight.hasRecording && keep,
  );
}
