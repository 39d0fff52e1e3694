// Gathers what the result screen has to say about a finished flight.

import type { Attempt } from '../../game/attempt.ts';
import type { FlightPlan } from '../../game/plan.ts';
import { modeOf, scoreFlight } from '../../modes/modes.ts';
import { quickestOn, type FlightResult, type Quickest } from '../../progress/records.ts';
import type { Run } from '../../progress/run.ts';
import { commandAt } from '../../replay/commands.ts';
import { recordingOf, type Recording } from '../../replay/recording.ts';
import { adviceFor, type Advice } from '../../rules/advice.ts';
import type { Marks } from '../../rules/marks.ts';
import type { Score } from '../../rules/score.ts';
import type { Stars } from '../../rules/stars.ts';
import { review, type Search } from '../../rules/what-if.ts';
import type { Flight } from '../../sim/flight.ts';
import type { adviceText } from './advice.ts';

/** What can be said of any flight, even someone else's. */
export interface Outcome {
  flight: Flight;
  recording: Recording;
  score: Score;
  custom: boolean;
  marks: Marks | null;
  /** Null where the mission has none to give, or this flight could earn none. */
  stars: Stars | null;
  /** Whose flight it is, if it came by a link. */
  by?: string;
}

export interface Report extends Outcome {
  plan: FlightPlan;
  result: FlightResult;
  /** The player's quickest on this ground until now. */
  before: Quickest | undefined;
  isNewBest: boolean;
  advice: Advice;
  /** How to brake and level with the controls that were in hand. */
  how: Parameters<typeof adviceText>[2];
  /** What makes it assisted, if anything does. */
  help: 'computer' | 'partly' | 'slowed' | null;
  /** The run that this flight was a leg of, as it stands now. */
  run: Run | null;
}

export function* reportOn(
  { plan, recorder, cockpit, computerSteps, recordsBefore }: Attempt,
  result: FlightResult,
  latestRun: Run | null,
): Search<Report> {
  const { flight, commands } = recorder;
  const { marks, mission } = plan;
  const { thrift, chases } = modeOf(mission.id);
  const isFair = result.status === 'landed' && !result.assisted && !result.custom;
  const before = quickestOn(recordsBefore, result);
  const bestScore = recordsBefore.missions.get(mission.id)?.best.score ?? Infinity;
  const isBetter =
    chases === 'points'
      ? result.score > bestScore
      : (result.time ?? Infinity) < (before?.time ?? 0);
  const timeAt = (altitude: number): number =>
    recorder.states.findLast((state) => state.altitude >= altitude)?.time ?? 0;
  const controls = cockpit.forAdvice();
  const flown = review(plan.setup, (tick) => commandAt(commands, tick), flight.telemetry.tick);
  const share = computerSteps < flight.telemetry.tick ? 'partly' : 'computer';
  return {
    flight,
    recording: recordingOf(recorder),
    score: scoreFlight(flight),
    custom: plan.custom,
    plan,
    result,
    marks,
    stars: marks && !result.assisted && !result.custom ? result.stars : null,
    before,
    isNewBest: isFair && isBetter,
    // The computer needs neither advice nor praise, and advice is only about meeting the ground.
    advice:
      cockpit.isComputerFlying() || flight.other
        ? { kind: 'none' }
        : yield* adviceFor(yield* flown, controls, { ...marks, thrift }),
    how: mission.handicap === 'dead-instruments' ? { ...controls, timeAt } : controls,
    help: computerSteps > 0 ? share : result.assisted ? 'slowed' : null,
    run: plan.run && latestRun,
  };
}
