// All that happens around a flight: the result, the logbook, the run, and saving a long flight.
// It loads while the first flight is under way, so the first flight does not wait for it.

import '../../ui/styles/pages.css';
import { loadMoreText } from '../../i18n/text.ts';
import { afterLeg } from '../../rules/run.ts';
import { savedFlight } from '../../storage/local-progress.ts';
import { guardAgainstMashing } from '../../ui/mash-guard.ts';
import { resultScreen } from '../../ui/result/result.ts';
import { showScreen } from '../../ui/screen.ts';
import type { Game } from '../game.ts';
import { linkOf } from '../links.ts';
import { goTo } from '../navigation.ts';
import { showSettings } from '../pages/settings.ts';
import { createSenses } from '../senses.ts';
import { logFlight, logRun } from './logging.ts';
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
/** A flight shorter than this is quicker flown again than resumed. */
const LONG_FLIGHT_SECONDS = 45;

export async function hireGroundCrew(game: Game, beginFlight: Begin): Promise<GroundCrew> {
  await loadMoreText();
  game.senses ??= createSenses();
  let resultTimer: ReturnType<typeof setTimeout> | undefined;
  /** The sortie that the saved flight is of. */
  let saved: Sortie | null = null;

  const begin: Begin = (plan) => {
    clearTimeout(resultTimer);
    beginFlight(plan);
  };

  function save(sortie: Sortie): void {
    const { plan, recorder, cockpit, phase } = sortie;
    const isLong =
      plan.mission.kind === 'eagle' || recorder.flight.telemetry.time > LONG_FLIGHT_SECONDS;
    if (phase !== 'aloft' || !isLong) return;
    savedFlight.write({ link: linkOf(recorder), mode: cockpit.mode() });
    saved = sortie;
  }

  function forget(sortie: Sortie): void {
    if (sortie === saved || sortie.plan.resumed) savedFlight.write(null);
  }

  function again(sortie: Sortie): void {
    forget(sortie);
    const { run } = sortie.plan;
    const { flight } = sortie.recorder;
    // Giving up in mid-air costs what the crash would have, once there is a score to protect.
    const pays =
      sortie.phase === 'over' ? flight.telemetry.status !== 'landed' : Boolean(run?.score);
    if (!run || !pays) return begin(retryPlan(sortie.plan));
    const after = afterLeg(run, flight);
    if (sortie.phase !== 'over') void logRun(after);
    begin(nextLeg(after));
  }

  function debrief(sortie: Sortie): void {
    forget(sortie);
    const report = reportOn(sortie);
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
    save,
    leave(sortie) {
      clearTimeout(resultTimer);
      save(sortie);
    },
    showSettings: (back) => showSettings(game, back),
  };
}
