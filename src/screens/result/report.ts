// Gathers what the result screen has to say about a finished flight.

import { adviceFor, type Advice } from '../../coach/advice.ts';
import { modeOf, scoreFlight } from '../../modes/modes.ts';
import type { Attempt } from '../../play/attempt.ts';
import type { ModeView } from '../../play/mode-view.ts';
import type { FlightPlan } from '../../play/plan.ts';
import { earnedBy, type Earned } from '../../progress/earned.ts';
import {
  quickestOn,
  withFlights,
  type FlightResult,
  type Quickest,
} from '../../progress/records.ts';
import type { Run } from '../../progress/run.ts';
import { recordingOf, type Recording } from '../../replay/recording.ts';
import { medalTimes, type MedalTimes } from '../../scoring/medals.ts';
import type { Score } from '../../scoring/score.ts';
import type { Stars } from '../../scoring/stars.ts';
import type { Targets } from '../../scoring/targets.ts';
import type { Flight } from '../../sim/flight.ts';

/** What can be said of any flight, even someone else's. */
export interface Summary {
  flight: Flight;
  view: ModeView;
  recording: Recording;
  score: Score;
  custom: boolean;
  targets: Targets | null;
  /** Null where the mission has none to give, or this flight could earn none. */
  stars: Stars | null;
  /** Whose flight it is, if it came by a link. */
  by?: string;
}

export interface Report extends Summary {
  plan: FlightPlan;
  result: FlightResult;
  /** The player's quickest on this ground before this flight, and with it. */
  before: Quickest | undefined;
  best: Quickest | undefined;
  times: MedalTimes | null;
  earned: Earned;
  isNewBest: boolean;
  advice: Advice;
  /** What makes it assisted, if anything does. */
  help: 'computer' | 'slowed' | null;
  /** The run that this flight was a leg of, as it stands now. */
  run: Run | null;
}

export function reportOn(
  { plan, recorder, cockpit, computerSteps, recordsBefore }: Attempt,
  result: FlightResult,
  latestRun: Run | null,
): Report {
  const { flight } = recorder;
  const { targets, mission } = plan;
  const { fuelScore, chases } = modeOf(mission.id);
  const isFair = result.status === 'landed' && !result.assisted && !result.custom;
  const before = quickestOn(recordsBefore, result);
  const bestScore = recordsBefore.missions.get(mission.id)?.best.score ?? Infinity;
  const isBetter =
    chases === 'points'
      ? result.score > bestScore
      : (result.time ?? Infinity) < (before?.time ?? 0);
  // A flight that can earn no stars or wings is not told how to.
  const goals = isFair ? targets : null;
  const hasDeadInstruments = mission.handicap === 'dead-instruments';
  const times = medalTimes(targets?.ace, flight.setup);
  const run = plan.run && latestRun;
  return {
    flight,
    view: plan.view,
    recording: recordingOf(recorder),
    score: scoreFlight(flight),
    custom: plan.custom,
    plan,
    result,
    targets,
    stars: targets && !result.assisted && !result.custom ? result.stars : null,
    before,
    best: quickestOn(withFlights(recordsBefore, [result]), result),
    times,
    earned: earnedBy(result, recordsBefore, times, run),
    isNewBest: isFair && isBetter,
    // The computer needs neither advice nor praise, and advice is only about meeting the ground.
    advice:
      cockpit.isComputerFlying() || plan.view.endsInSpace
        ? { kind: 'none' }
        : adviceFor(recorder, {
            ...goals,
            fuelScore,
            hasDeadInstruments,
            hasFlightDirector: plan.view.hasFlightDirector,
          }),
    help: computerSteps > 0 ? 'computer' : result.assisted ? 'slowed' : null,
    run,
  };
}
