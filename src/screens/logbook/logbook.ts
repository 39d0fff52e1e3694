// #/logbook: totals, bests, and the flights, newest first.

import type { Game } from '../../game/game.ts';
import { flightName, missionText } from '../../i18n/mission-names.ts';
import { modeOf } from '../../modes/modes.ts';
import { replayAddress } from '../../navigation/addresses.ts';
import type { ShowPage } from '../../navigation/router.ts';
import { pickFile } from '../../platform/files.ts';
import { starCount, streakAt, type Records } from '../../progress/records.ts';
import type { LoggedFlight } from '../../storage/logbook.ts';
import { button, h, link } from '../../ui/dom.ts';
import { figures } from '../../ui/figures.ts';
import { section } from '../../ui/forms.ts';
import { earnings } from '../../views/mission-row.ts';
import { showFullPage } from '../full-page.ts';
import { openFile } from '../open-file.ts';
import { labelsOf } from '../result/verdict.ts';
import { exportLogbook } from './transfer.ts';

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
    return { isDated: true };
  };
}

/** The first of these flights that still has a recording. */
async function watch(
  { logbook, router, settings }: Game,
  ...ids: (string | undefined)[]
): Promise<void> {
  const book = await logbook;
  const links = await Promise.all(ids.map(async (id) => id && book.recordingOf(id)));
  router.go(replayAddress(links.find(Boolean) ?? '', settings.current.callSign));
}

function totals({ locale: { text, format }, now }: Game, records: Records): HTMLElement {
  const words = text.logbook;
  const { flights, landings, seconds } = records.totals;
  const { earned, most, wings } = starCount(records);
  return figures([
    [words.flights, format.number(flights)],
    [words.landings, format.number(landings)],
    [words.timeAloft, format.clock(seconds)],
    [words.stars, `${format.number(earned)} / ${format.number(most)}`],
    [text.result.wings, format.number(wings)],
    [words.bestRun, records.bestRun ? format.number(records.bestRun.score) : '–'],
    [words.dailyStreak, format.number(streakAt(records, now()))],
  ]);
}

function bests(game: Game, { missions, times }: Records): HTMLElement {
  const { text, format } = game.locale;
  const rows = Array.from(missions, ([id, { best }]) => {
    if (modeOf(id).bestsIn) return [];
    const quickest = times.get(id);
    const points =
      modeOf(id).chases === 'points'
        ? text.result.points(format.number(best.score))
        : text.list.landed;
    const row = button(
      h('b', '', missionText(text, id).name),
      () => watch(game, quickest?.flightId, best.flightId),
      'item',
    );
    row.append(' ', quickest ? earnings(game, quickest) : h('span', '', points));
    return [row];
  }).flat();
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
  const hasPoints = flight.score > 0 && modeOf(flight.mission).chases === 'points';
  const plain = hasPoints
    ? text.result.points(format.number(flight.score))
    : words.status[flight.status];
  const outcome = flight.time === undefined ? plain : format.seconds(flight.time);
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
    h('p', '', h('b', '', flightName(game.locale, flight)), h('small', '', facts)),
    flight.hasRecording && button(text.replay.watch, () => watch(game, flight.id)),
    flight.hasRecording && keep,
  );
}
