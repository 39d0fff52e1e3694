// Exports and imports the logbook, with the run, the unfinished flights and the workshop's sites.

import type { Game } from '../../game/game.ts';
import { missionName } from '../../i18n/mission-names.ts';
import { TITLE_ADDRESS } from '../../navigation/addresses.ts';
import { saveFile } from '../../platform/files.ts';
import { inSlices } from '../../platform/slices.ts';
import { savedFlights, runToContinue } from '../../progress/progress.ts';
import { conflictOf, type Unfinished } from '../../progress/reduce.ts';
import { isSameRun } from '../../progress/run.ts';
import { readLogbookFile, writeLogbookFile } from '../../storage/logbook-file.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { showQuestion } from '../message.ts';

/** More at once would freeze the page. */
const FLIGHTS_A_SAVE = 1000;
/** About this part of an import's time goes on checking the file. */
const CHECKING = 0.1;
const NOTHING: Unfinished = { run: null, flights: [] };

export async function exportLogbook(game: Game): Promise<void> {
  saveFile('apollo11-logbook.json', await logbookText(game));
}

export async function logbookText(game: Game): Promise<string> {
  const progress = await game.progress.sync();
  const unfinished = { run: runToContinue(progress), flights: savedFlights(progress) };
  const contents = await (await game.logbook).contents();
  const sites = siteStoreOf(game)
    .list()
    .map(({ key, isDraft, code }) => ({ key, isDraft, code }));
  return writeLogbookFile(
    { ...contents, callSign: game.settings.current.callSign, sites },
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
  const { unfinished = NOTHING, flights: all } = file;
  const logbook = await game.logbook;
  let added = 0;
  for (let from = 0; from === 0 || from < all.length; from += FLIGHTS_A_SAVE) {
    if (from > 0) showDone(CHECKING + ((1 - CHECKING) * from) / all.length);
    added += await logbook.merge({ ...file, flights: all.slice(from, from + FLIGHTS_A_SAVE) });
  }
  await logbook.addFriends(file.friends ?? []);
  const sitesAdded = siteStoreOf(game).merge(file.sites ?? []);
  if (file.callSign && !game.settings.current.callSign)
    game.settings.change({ callSign: file.callSign });
  const progress = await game.progress.sync();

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
      run && isSameRun(run, now.run) && text.logbook.importedRun(run.leg),
      savedFlights(now).some(isTaken) && text.logbook.importedFlight,
      problem && !logbook.isSaving() && text.storage[problem],
    ];
    game.notices.show('file', lines.filter(Boolean).join(' '));
    // Reloads an open menu to show the imported data. A flight is left as it is.
    if (game.screens.current()?.dataset.screen === 'paste') game.router.replace(TITLE_ADDRESS);
    else if (!game.router.page.flight) game.router.replace(location.hash || TITLE_ADDRESS);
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

function describe({ locale }: Game, { run, flights }: Unfinished): string {
  const { text, format } = locale;
  const inTheAir = flights.map(
    ({ mission, seconds }) => `${missionName(locale, mission)} · ${format.clock(seconds)}`,
  );
  const ofRun = run ? [text.ask.import.run(run.leg, format.number(run.score))] : [];
  return [...ofRun, ...inTheAir].join('; ');
}
