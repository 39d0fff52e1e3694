// Where a player can go from a result.

import { more, text } from '../../i18n/text.ts';
import { startRun } from '../../rules/classic.ts';
import { MISSIONS } from '../../rules/missions.ts';
import { isOver, type Run } from '../../rules/run.ts';
import { savedRun } from '../../storage/local-progress.ts';
import { notify } from '../../ui/notices.ts';
import type { Report, Way, WaysOn } from '../../ui/result/report.ts';
import { currentScreen } from '../../ui/screen.ts';
import type { Game } from '../game.ts';
import { linkOf, saveRecording } from '../links.ts';
import { DeadEnd, flightAddress, goTo, randomSeed, readdress } from '../navigation.ts';
import { shareFlight } from '../sharing.ts';
import { withGhost } from './ghosts.ts';
import { planLeg, type FlightPlan } from './plan.ts';
import type { Sortie } from './sortie.ts';

export type Begin = (plan: FlightPlan) => void;

export function retryPlan({ resumed: _resumed, ...plan }: FlightPlan): FlightPlan {
  return plan;
}

/** The run's next flight, or once its tank is dry, the first of a new run. */
export function nextLeg(run: Run): FlightPlan {
  const next = isOver(run) ? startRun(randomSeed()) : run;
  readdress(next.leg === 1 ? flightAddress('classic', next.seed) : '#/run');
  return planLeg(next);
}

export function waysOn(
  game: Game,
  sortie: Sortie,
  report: Report,
  { begin, again }: { begin: Begin; again: (sortie: Sortie) => void },
): WaysOn {
  const retry: Way = { label: text.again, go: () => again(sortie) };
  const onward = wayOnward(report, begin);
  const hasLanded = report.flight.telemetry.status === 'landed';
  const race = (rival: 'best' | 'autopilot') => async (): Promise<void> => {
    const { run: _run, ...alone } = retryPlan(sortie.plan);
    const result = currentScreen();
    const plan = await withGhost(alone, rival).catch((error: unknown) => {
      if (!(error instanceof DeadEnd)) throw error;
      if (result?.isConnected) notify('ghost', error.message);
    });
    // The player may have gone on while the ghost was being flown.
    if (plan && result?.isConnected) begin(plan);
  };

  let main = hasLanded ? [onward, retry] : [retry, onward];
  if (report.run && isOver(report.run)) main = [{ ...retry, label: more.result.newRun }];
  return {
    main: main.filter((way) => way !== null),
    share: () => shareFlight(game, report),
    watch: () => goTo(`#/replay/${linkOf(report.recording)}`),
    save: () => saveRecording(report.recording),
    raceBest: race('best'),
    raceAutopilot: race('autopilot'),
  };
}

function wayOnward({ mission, run, flight }: Report, begin: Begin): Way | null {
  if (run) {
    return { label: more.result.newSite, go: () => begin(nextLeg({ ...run, seed: randomSeed() })) };
  }
  const toClassic = (): void => goTo(flightAddress('classic', randomSeed()));
  if (mission.kind === 'classic') {
    // After a race or a custom flight, a new site would start a run over the one in progress.
    const backToRun = { label: text.title.continueRun, go: () => goTo('#/run') };
    return savedRun.read() ? backToRun : { label: more.result.newSite, go: toClassic };
  }

  const series = MISSIONS.filter(({ kind }) => kind === mission.kind);
  const next = series[series.indexOf(mission) + 1];
  if (mission.kind === 'school' && !next) return { label: more.result.toClassic, go: toClassic };
  if (!next || (mission.kind !== 'school' && flight.telemetry.status !== 'landed')) return null;
  const label = mission.kind === 'school' ? more.result.nextLesson : more.result.nextMission;
  return { label, go: () => goTo(flightAddress(next.id)) };
}
