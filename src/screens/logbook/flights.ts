// #/flights: the logbook's totals, its best flights, and every flight, newest first.

import './logbook.css';
import type { Game } from '../../game/game.ts';
import { flightName, missionText } from '../../i18n/mission-names.ts';
import { listedMedalTimes } from '../../modes/ace-times.ts';
import { modeOf } from '../../modes/modes.ts';
import { replayAddress } from '../../navigation/addresses.ts';
import type { ShowPage } from '../../navigation/router.ts';
import { pickFile } from '../../platform/files.ts';
import { setsRecords, starCount, streakAt, type Records } from '../../progress/records.ts';
import type { LoggedFlight } from '../../storage/logbook.ts';
import { button, h, link, type Child } from '../../ui/dom.ts';
import { figures } from '../../ui/figures.ts';
import { fold } from '../../ui/forms.ts';
import { iconButton } from '../../ui/icons.ts';
import { STAR } from '../../ui/stars.ts';
import { earnings } from '../../views/mission-row.ts';
import { showFullPage } from '../full-page.ts';
import { openFile } from '../open-file.ts';
import { labelsOf } from '../result/verdict.ts';

const PAGE_LENGTH = 20;
const PLAY_ICON = 'M8 5v14l11-7z';
const KEEP_ICON = 'M7 4h10v16l-5-4-5 4z';

export async function flightsRoute(game: Game): Promise<ShowPage> {
  const { records } = await game.progress.sync();
  const latest = await (await game.logbook).recent(PAGE_LENGTH);
  return () => {
    const { text } = game.locale;
    const words = text.logbook;
    const files = h(
      'div',
      'row',
      button(text.replay.open, () => pickFile((file) => void openFile(game, file))),
      link(text.title.paste, '#/paste'),
    );
    showFullPage(
      game,
      { name: 'flights', title: words.flights },
      h('div', 'stack', totals(game, records), bests(game, records), files),
      flightList(game, latest, records.totals.flights),
    );
    return { reopensAtMidnight: true };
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
    [text.medals.wings, format.number(wings)],
    [words.bestRun, records.bestRun ? format.number(records.bestRun.score) : '–'],
    [words.dailyStreak, format.number(streakAt(records, now()))],
  ]);
}

function bests(game: Game, { missions, times }: Records): Child {
  const { text, format } = game.locale;
  const listed = [...missions].filter(([id]) => !modeOf(id).bestsIn);
  const rows = listed.map(([id, { best }]) => {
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
    row.append(
      ' ',
      quickest ? earnings(game, quickest, listedMedalTimes(id)) : h('span', '', points),
    );
    return row;
  });
  return rows.length > 0 && fold(STAR, text.logbook.bests, ...rows);
}

function flightList(game: Game, latest: LoggedFlight[], total: number): HTMLElement {
  const { text, format } = game.locale;
  if (latest.length === 0) return h('p', 'dim', text.logbook.noFlights);
  const olderButton = button(text.logbook.older, showOlder);
  const days = h('section', 'stack', olderButton);
  let shown = { day: '', list: h('ul') };
  let oldest: string | undefined;

  function add(flights: LoggedFlight[]): void {
    for (const flight of flights) {
      const day = format.date(flight.at, { dateStyle: 'medium' });
      if (day !== shown.day) {
        shown = { day, list: h('ul', 'log') };
        olderButton.before(h('h2', '', day), shown.list);
      }
      shown.list.append(flightRow(game, flight));
    }
    oldest = flights.at(-1)?.id;
    olderButton.hidden = flights.length === 0 || days.querySelectorAll('li').length >= total;
  }

  async function showOlder(): Promise<void> {
    const before = oldest;
    const flights = await (await game.logbook).recent(PAGE_LENGTH, before);
    // A second press may have fetched the same page.
    if (before === oldest) add(flights);
  }

  add(latest);
  return days;
}

function flightRow(game: Game, flight: LoggedFlight): HTMLElement {
  const { text, format } = game.locale;
  const words = text.logbook;
  const when = format.date(flight.at, { timeStyle: 'short' });
  const notes = [...(flight.isBest ? [words.best] : []), ...labelsOf(text, flight), when];

  let { kept } = flight;
  const keep = iconButton(KEEP_ICON, words.keep, async () => {
    kept = !kept;
    keep.setAttribute('aria-pressed', String(kept));
    await (await game.logbook).keep(flight.id, kept);
  });
  keep.setAttribute('aria-pressed', String(kept));

  return h(
    'li',
    flight.status,
    h(
      'p',
      '',
      h('b', '', flightName(game.locale, flight)),
      ' ',
      outcomeOf(game, flight),
      h('small', '', notes.join(' · ')),
    ),
    flight.hasRecording && iconButton(PLAY_ICON, text.replay.watch, () => watch(game, flight.id)),
    flight.hasRecording && keep,
  );
}

function outcomeOf(game: Game, flight: LoggedFlight): HTMLElement {
  const { text, format } = game.locale;
  const { mission, time, stars, wings = false, score, status } = flight;
  if (time !== undefined && setsRecords(flight))
    return earnings(game, { time, stars, wings }, listedMedalTimes(mission));
  const hasPoints = score > 0 && modeOf(mission).chases === 'points';
  const plain = hasPoints ? text.result.points(format.number(score)) : text.logbook.status[status];
  return h('span', '', time === undefined ? plain : format.seconds(time));
}
