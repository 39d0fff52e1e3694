// The addresses that lead to a flight, and what must be asked before one replaces another.

import { withProgress } from '../../game/busy.ts';
import type { Game } from '../../game/game.ts';
import { missionName } from '../../i18n/mission-names.ts';
import {
  flightAddress,
  parseAddress,
  resumeAddress,
  RouteError,
  RUN_ADDRESS,
} from '../../navigation/addresses.ts';
import type { Page, ShowPage, Visit } from '../../navigation/router.ts';
import { createAttempt, restoreAttempt } from '../../play/attempt.ts';
import { planFlight, type FlightPlan, type Start } from '../../play/plan.ts';
import {
  flightIn,
  savedFlights,
  isAtStake,
  RUN_SLOT,
  runAtStake,
  slotOf,
  type SavedFlight,
} from '../../progress/progress.ts';
import { isNewRun, isRunOver, type Run } from '../../progress/run.ts';
import { InputError } from '../../replay/errors.ts';
import { scriptFromData } from '../../replay/script-data.ts';
import type { Option } from '../../ui/screens.ts';
import { viewOf } from '../../views/views.ts';
import { menuOption, showQuestion } from '../message.ts';
import { runOverPage } from '../run-over.ts';
import { flightPage } from './page.ts';

/** #/fly/<mission> and #/race/<code> */
export async function flightRoute(game: Game, visit: Visit, start?: Start): Promise<ShowPage> {
  const plan = await planFlight(game, visit, viewOf, start);
  return () => {
    if (plan.address.query.has('ghost') && !plan.ghost) {
      game.notices.show('ghost', game.locale.text.race.noBest);
    }
    return startFlight(game, plan);
  };
}

/** #/run: the run's leg in the air, or its next leg, or its end. */
export async function runRoute(game: Game, visit: Visit): Promise<ShowPage> {
  const progress = game.progress.read();
  const { run } = progress;
  const leg = flightIn(progress, RUN_SLOT);
  if (leg) return resume(game, visit, leg);
  if (!run || !isRunOver(run)) return flightRoute(game, visit);
  await game.progress.sync();
  return () => runOverPage(game, run);
}

/** #/resume for the latest flight in the air, and #/resume/<mode> for that mode's. */
export function resumeRoute(game: Game, visit: Visit): Promise<ShowPage> {
  const progress = game.progress.read();
  const slot = visit.address.rest;
  const saved = slot === '' ? savedFlights(progress)[0] : flightIn(progress, slot);
  if (!saved) throw new RouteError(game.locale.text.nothingToResume);
  return resume(game, visit, saved);
}

async function resume(game: Game, { signal }: Visit, saved: SavedFlight): Promise<ShowPage> {
  try {
    const script = scriptFromData(saved.script);
    const { mission, seed, leg } = script.setup;
    const address = parseAddress(
      saved.address ?? flightAddress(mission, leg > 1 ? { seed, leg } : { seed }),
    );
    const plan = await planFlight(game, { address, signal }, viewOf, {
      setup: script.setup,
      run: saved.run,
    });
    const attempt = await withProgress(game, restoreAttempt(game, plan, saved, script), signal);
    return () => flightPage(game, attempt, () => startFlight(game, plan));
  } catch (error) {
    const isUnreadable =
      error instanceof RouteError || (error instanceof InputError && error.code !== 'too-new');
    if (!isUnreadable) throw error;
    game.progress.setAside(saved);
    throw new RouteError(game.locale.text.storage.unreadable);
  }
}

/** Shows the flight, waiting, unless that would cost a run or a flight at stake. Then it asks. */
function startFlight(game: Game, plan: FlightPlan): Page {
  const progress = game.progress.read();
  const { mission, run } = plan;
  const restart = (): Page => startFlight(game, plan);

  if (run && isNewRun(run)) {
    const atStake = runAtStake(progress);
    if (atStake) return askAboutRun(game, atStake, run.seed, restart);
  }
  const held = run ? undefined : flightIn(progress, slotOf({ mission: mission.id, run }));
  if (held && isAtStake(held)) return askAboutFlight(game, held, mission.id, restart);
  return flightPage(game, createAttempt(game, plan), restart);
}

function askAboutRun(game: Game, atStake: Run, seed: number, start: ShowPage): Page {
  const { text, format } = game.locale;
  const { title, lose } = text.ask.run;
  function replace(): void {
    game.progress.apply({ type: 'run-started', seed, replacing: atStake });
    game.router.show(start);
  }
  return questionPage(game, title, lose(atStake.leg, format.number(atStake.score)), [
    { label: text.title.continueRun, choose: () => game.router.replace(RUN_ADDRESS) },
    { label: text.run.newRun, choose: replace },
  ]);
}

function askAboutFlight(game: Game, held: SavedFlight, wanted: string, start: ShowPage): Page {
  const { text, format } = game.locale;
  const { otherTitle, lose, giveUpFor } = text.ask.flight;
  function replace(): void {
    game.progress.apply({ type: 'flight-given-up', token: held, fuelLeft: 0 });
    game.router.show(start);
  }
  return questionPage(
    game,
    otherTitle,
    lose(missionName(game.locale, held.mission), format.clock(held.seconds)),
    [
      { label: text.pause.resume, choose: () => game.router.replace(resumeAddress(slotOf(held))) },
      { label: giveUpFor(missionName(game.locale, wanted)), choose: replace },
    ],
  );
}

function questionPage(game: Game, title: string, line: string, options: Option[]): Page {
  const menu = menuOption(game);
  showQuestion(game, { title, line, options: [...options, menu], back: menu.choose });
  return {};
}
