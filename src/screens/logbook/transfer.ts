// Carries the logbook between devices, with the run and the flights in the air.

import type { Game } from '../../game/game.ts';
import { saveFile } from '../../platform/files.ts';
import { flightsInTheAir, runToContinue } from '../../progress/progress.ts';
import { clashes, type Unfinished } from '../../progress/reduce.ts';
import { isSameRun } from '../../progress/run.ts';
import { writeLogbookFile, type LogbookFile } from '../../storage/logbook-file.ts';
import { showQuestion } from '../message.ts';

const NOTHING: Unfinished = { run: null, flights: [] };

export async function exportLogbook(game: Game): Promise<void> {
  const progress = await game.progress.sync();
  const unfinished = { run: runToContinue(progress), flights: flightsInTheAir(progress) };
  const contents = await (await game.logbook).contents();
  saveFile('apollo11-logbook.json', writeLogbookFile(contents, unfinished));
}

export async function importLogbook(game: Game, file: LogbookFile): Promise<void> {
  const { text, format } = game.locale;
  const { unfinished = NOTHING } = file;
  const logbook = await game.logbook;
  const added = await logbook.merge(file);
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
      run && isSameRun(run, now.run) && text.logbook.importedRun(run.leg),
      flightsInTheAir(now).some(isTaken) && text.logbook.importedFlight,
      problem && !logbook.isSaving() && text.storage[problem],
    ];
    game.notices.show('file', lines.filter(Boolean).join(' '));
    // Whatever menu is open shows what has come. A flight is left as it is.
    if (!game.router.page.flight) game.router.replace(location.hash || '#/');
  }

  if (!clashes(progress, unfinished)) return finish(false);
  const words = text.ask.import;
  const options = [
    { label: words.mine, choose: () => finish(false) },
    { label: words.theirs, choose: () => finish(true) },
  ];
  game.router.show(() => {
    showQuestion(game, {
      title: words.title,
      line: words.clash,
      options,
      back: () => finish(false),
    });
    game.showBackdrop();
    return {};
  });
}
