// All that happens around a flight: the result, the logbook, the run, and saving a long flight.
// It loads while the first flight is under way, so the first flight does not wait for it.

import '../../ui/styles/pages.css';
import { number } from '../../i18n/format.ts';
import { loadMoreText, more } from '../../i18n/text.ts';
import { afterLeg, isOver, type Run } from '../../rules/run.ts';
import { guardAgainstMashing } from '../../ui/mash-guard.ts';
import { notify } from '../../ui/notices.ts';
import { resultScreen } from '../../ui/result/result.ts';
import { showScreen } from '../../ui/screen.ts';
import type { Game } from '../game.ts';
import { goTo } from '../navigation.ts';
import { showSettings } from '../pages/settings.ts';
import { createSenses } from '../senses.ts';
import { forgetFlight, keepFlight } from './keeping.ts';
import { logFlight, logRun, saveRun } from './logging.ts';
import { nextLeg, retryPlan, waysOn, type Begin } from './next.ts';
import { reportOn } from './report.ts';
import type { Sortie } from './sortie.ts';

export interface GroundCrew {
  debrief(sortie: Sortie): void;
  again(sortie: Sortie): void;
  /** Keeps a long flight, in case the page is discarded. */
  save(sortie: Sortie): void;
  leave(sortie: Sortie): void;
  showSettings(back: () => void): void;
}

/** Time to see the landing or the crash, yet able to retry within a second. */
const RESULT_DELAY_MS = 700;

export async function hireGroundCrew(game: Game, beginFlight: Begin): Promise<GroundCrew> {
  await loadMoreText();
  game.senses ??= createSenses();
  let resultTimer: ReturnType<typeof setTimeout> | undefined;

  const begin: Begin = (plan) => {
    clearTimeout(resultTimer);
    beginFlight(plan);
  };

  function again(sortie: Sortie): void {
    forgetFlight(sortie);
    const { plan, recorder, phase } = sortie;
    if (!plan.run) return begin(retryPlan(plan));

    const after = afterLeg(plan.run, recorder.flight);
    // A landing may be flown again for free, and so may a flight with no score yet to protect.
    const hasLanded = recorder.flight.telemetry.status === 'landed';
    const isFree = phase === 'over' ? hasLanded && !isOver(after) : plan.run.score === 0;
    if (isFree) return begin(retryPlan(plan));
    if (phase !== 'over') giveUp(after);
    begin(nextLeg(after));
  }

  function debrief(sortie: Sortie): void {
    forgetFlight(sortie);
    const report = reportOn(sortie);
    if (report.run) saveRun(report.run);
    const news = logFlight(report);
    resultTimer = setTimeout(() => {
      const screen = resultScreen(report, waysOn(game, sortie, report, { begin, again }), news);
      guardAgainstMashing(screen);
      showScreen(screen, () => goTo('#/'));
      if (report.stars?.every(Boolean)) game.senses?.play('star');
    }, RESULT_DELAY_MS);
  }

  return {
    debrief,
    again,
    save: keepFlight,
    leave(sortie) {
      clearTimeout(resultTimer);
      keepFlight(sortie);
    },
    showSettings: (back) => showSettings(game, back),
  };
}

/** Giving up in mid-air costs what the crash would have, with no result screen to say so. */
function giveUp(run: Run): void {
  saveRun(run);
  void logRun(run);
  if (isOver(run)) notify('run', more.result.runOver(number(run.leg - 1), number(run.score)));
}
