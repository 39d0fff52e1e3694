// Exports and imports the logbook, with the run, the unfinished flights, the workshop's sites and the pilots.

import type { Game } from '../../game/game.ts';
import { missionName } from '../../i18n/mission-names.ts';
import { RUN_MISSION } from '../../modes/modes.ts';
import { TITLE_ADDRESS } from '../../navigation/addresses.ts';
import { saveFile } from '../../platform/files.ts';
import { inSlices } from '../../platform/slices.ts';
import { savedFlights, runToContinue } from '../../progress/progress.ts';
import type { FlightResult } from '../../progress/records.ts';
import { conflictOf, withoutEnded, type Unfinished } from '../../progress/reduce.ts';
import { isSameRun, type Run } from '../../progress/run.ts';
import { withoutOwn } from '../../storage/friends.ts';
import { readLogbookFile, writeLogbookFile } from '../../storage/logbook-file.ts';
import type { Logbook } from '../../storage/logbook.ts';
import { pilotStoreOf } from '../../storage/pilot-store.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { showQuestion } from '../message.ts';

/** More at once would freeze the page. */
const ROWS_A_SAVE = { flights: 1000, friends: 200 };
/** About this part of an import's time goes on checking the file. */
const CHECKING = 0.1;

export async function exportLogbook(game: Game): Promise<void> {
  saveFile('apollo11-logbook.json', await logbookText(game));
}

export async function logbookText(game: Game): Promise<string> {
  const progress = await game.progress.sync();
  const unfinished = { run: runToContinue(progress), flights: savedFlights(progress) };
  game.progress.apply({ type: 'exported', unfinished });
  const logbook = await game.logbook;
  const contents = await logbook.contents();
  const friends = await withoutOwn(logbook, contents.friends ?? []);
  const sites = siteStoreOf(game)
    .list()
    .map(({ key, isDraft, code }) => ({ key, isDraft, code }));
  const [pilots, pilotAwards] = [pilotStoreOf(game).list(), pilotStoreOf(game).awards()];
  return writeLogbookFile(
    { ...contents, friends, callSign: game.settings.current.callSign, sites, pilots, pilotAwards },
    unfinished,
  );
}

/** Takes a file's parsed JSON. A bad one throws an InputError, and changes nothing. */
export async function importLogbook(game: Game, data: unknown): Promise<void> {
  const { text, format } = game.locale;
  const showDone = (part: number): void =>
    game.notices.show('file', `${text.working} ${format.percent(100 * part)}`);
  // An import cannot be cancelled, so the player is free to go to another page meanwhile.
  const file = await inSlices(readLogbookFile(data), new AbortController().signal, (part) =>
    showDone(CHECKING * part),
  );
  const logbook = await game.logbook;
  let [added, rowsLeft] = [0, file.flights.length + (file.friends?.length ?? 0)];
  const share = (1 - CHECKING) / rowsLeft;
  /** There is always one batch, since the best run is saved with the flights. */
  function* batchesOf<Row>(rows: Row[], size: number): Generator<Row[]> {
    for (let from = 0; from === 0 || from < rows.length; from += size) {
      if (from > 0) showDone(1 - share * (rowsLeft -= size));
      yield rows.slice(from, from + size);
    }
  }
  for (const flights of batchesOf(file.flights, ROWS_A_SAVE.flights))
    added += await logbook.merge({ ...file, flights });
  const friends = await withoutOwn(logbook, file.friends ?? []);
  for (const batch of batchesOf(friends, ROWS_A_SAVE.friends)) await logbook.addFriends(batch);
  const sitesAdded = siteStoreOf(game).merge(file.sites ?? []);
  const pilotsAdded = pilotStoreOf(game).merge(file.pilots ?? []);
  for (const award of file.pilotAwards ?? []) pilotStoreOf(game).grant(award);
  if (file.callSign && !game.settings.current.callSign)
    game.settings.change({ callSign: file.callSign });
  await game.progress.sync();
  const { run: theirRun, flights: inTheAir } = file.unfinished ?? { run: null, flights: [] };
  const isStale = theirRun && (await hasGoneOn(logbook, theirRun, file.flights));
  const progress = game.progress.read();
  const unfinished = withoutEnded(progress, { run: isStale ? null : theirRun, flights: inTheAir });

  function finish(replace: boolean): void {
    game.progress.apply({ type: 'imported', unfinished, replace });
    const now = game.progress.read();
    const { run, flights } = unfinished;
    const isTaken = ({ saveId }: { saveId: string }): boolean =>
      flights.some((each) => each.saveId === saveId && !each.run);
    const problem = logbook.problem();
    const lines = [
      text.logbook.imported(format.number(added)),
      sitesAdded > 0 && text.workshop.imported(format.number(sitesAdded)),
      pilotsAdded > 0 && text.logbook.importedPilots(format.number(pilotsAdded)),
      run && isSameRun(run, now.run) && text.logbook.importedRun(run.leg),
      savedFlights(now).some(isTaken) && text.logbook.importedFlight,
    ];
    game.notices.show('file', lines.filter(Boolean).join(' '));
    if (problem && !logbook.isSaving()) game.notices.show('storage', text.storage[problem]);
    // Reloads an open menu to show the imported data. A flight that has begun is left as it is.
    if (game.screens.current()?.dataset.screen === 'paste') game.router.replace(TITLE_ADDRESS);
    else if (!game.router.page.flight?.().telemetry.tick)
      game.router.replace(location.hash || TITLE_ADDRESS);
  }

  const conflict = conflictOf(progress, unfinished);
  if (!conflict) return finish(false);
  const words = text.ask.import;
  const options = [
    { label: words.mine, choose: () => finish(false) },
    { label: words.theirs, choose: () => finish(true) },
  ];
  game.router.show(() => {
    showQuestion(game, {
      title: words.title,
      line: words.clash(describe(game, conflict.mine), describe(game, conflict.theirs)),
      options,
      back: () => finish(false),
    });
    return {};
  });
}

/** Whether the logbook has a leg of the run that was flown after the file was written. */
async function hasGoneOn(logbook: Logbook, run: Run, inFile: FlightResult[]): Promise<boolean> {
  const written = inFile.reduce((latest, { at }) => Math.max(latest, at), 0);
  const later = await logbook.find(
    ({ mission, seed, leg, at, custom }) =>
      mission === RUN_MISSION.id && !custom && seed === run.seed && leg >= run.leg && at > written,
  );
  return later.length > 0;
}

function describe({ locale }: Game, { run, flights }: Unfinished): string {
  const { text, format } = locale;
  const inTheAir = flights.map(
    ({ mission, seconds }) => `${missionName(locale, mission)} · ${format.clock(seconds)}`,
  );
  const ofRun = run ? [text.ask.import.run(run.leg, format.number(run.score))] : [];
  return [...ofRun, ...inTheAir].join('; ');
}
