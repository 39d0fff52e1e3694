// The end of a run: its total, its sites, and the best so far.

import type { Game } from '../game/game.ts';
import { missionText } from '../i18n/mission-names.ts';
import { RUN_MISSION } from '../modes/modes.ts';
import { flightAddress, TITLE_ADDRESS } from '../navigation/addresses.ts';
import type { Page } from '../navigation/router.ts';
import { CRASH_FUEL_COST, type Run } from '../progress/run.ts';
import { button, h, link } from '../ui/dom.ts';
import { figures } from '../ui/figures.ts';
import { panel } from '../ui/screens.ts';
import { menuOption } from './message.ts';
import { savePostcard } from './postcard.ts';
import { startNewRun } from './result/actions.ts';
import type { Summary } from './result/report.ts';
import { outcomeLine } from './result/verdict.ts';
import { shareLines } from './sharing.ts';

export function runOverPage(game: Game, run: Run): Page {
  showRunOver(game, run);
  return { act: (action) => action === 'retry' && startNewRun(game) };
}

/** `last` is the flight that ended it, if that has only just been flown. */
export function showRunOver(game: Game, run: Run, last?: Summary & { watch: () => void }): void {
  const { locale } = game;
  const { text, format } = locale;
  const words = text.run;
  const best = Math.max(run.score, game.progress.read().records.bestRun?.score ?? 0);
  const [total, sites] = [format.number(run.score), format.number(run.leg - 1)];
  const hasFailed = last !== undefined && last.flight.telemetry.status !== 'landed';
  const cause = [
    hasFailed ? words.failureCost(format.percent(CRASH_FUEL_COST)) : '',
    run.fuel > 0 ? words.tooLittle(format.percent(run.fuel, 1)) : words.dry,
  ];

  const lines = [
    `${text.name} · ${missionText(text, RUN_MISSION.id).name}`,
    words.shared(total, sites),
  ];
  const whole = flightAddress(RUN_MISSION.id, { seed: run.seed });

  const screen = panel(
    'run-over',
    'result',
    h('span', 'headline', h('span', '', words.over), ' ', h('span', 'score', total)),
    h(
      'div',
      '',
      last && h('p', 'dim', words.lastFlight(outcomeLine(locale, last))),
      h(
        'p',
        '',
        cause.join(' '),
        ' ',
        run.score > 0 && run.score === best && h('span', 'tag', text.result.bestRun),
      ),
    ),
    figures([
      [words.total, total],
      [words.sites, sites],
      [text.logbook.bestRun, format.number(best)],
    ]),
    button(words.newRun, () => startNewRun(game), 'primary'),
    h(
      'div',
      'row',
      button(text.share.action, () => shareLines(game, { lines, whole }), 'quiet'),
      button(text.share.savePicture, () => savePostcard(game, lines), 'quiet'),
      last && button(text.replay.watch, last.watch, 'quiet'),
      link(text.toTitle, TITLE_ADDRESS, 'quiet'),
    ),
  );
  game.mashGuard.guard(screen);
  game.screens.show(screen, menuOption(game).choose);
}
