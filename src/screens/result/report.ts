// Gathers what the result screen has to say about a finished flight.

import type { Attempt } from '../../game/attempt.ts';
import type { FlightPlan } from '../../game/plan.ts';
import { modeOf, scoreFlight } from '../../modes/modes.ts';
import type { FlightResult } from '../../progress/records.ts';
import type { Run } from '../../progress/run.ts';
import { commandAt } from '../../replay/commands.ts';
import { recordingOf, type Recording } from '../../replay/recording.ts';
import { adviceFor, type Advice } from '../../rules/advice.ts';
import type { Score } from '../../rules/score.ts';
import type { Stars } from '../../rules/stars.ts';
import { review } from '../../rules/what-if.ts';
import type { Flight } from '../../sim/flight.ts';

/** What can be said of any flight, even someone else's. */
export interface Outcome {
  flight: Flight;
  recording: Recording;
  score: Score;
  custom: boolean;
}

export interface Report extends Outcome {
  plan: FlightPlan;
  result: FlightResult;
  /** Null where the mission has none to give, or this flight could earn none. */
  stars: Stars | null;
  advice: Advice;
  /** How to brake and level with the controls that were in hand. */
  how: { brake: string; level: string };
  /** What makes it assisted, if anything does. */
  help: 'computer' | 'partly' | 'slowed' | null;
  /** The run that this flight was a leg of, as it stands now. */
  run: Run | null;
}

export function reportOn(
  { plan, recorder, cockpit, computerSteps }: Attempt,
  result: FlightResult,
  latestRun: Run | null,
): Report {
  const { flight, commands } = recorder;
  const { id, par } = plan.mission;
  const fuelGoal = { par, thrift: modeOf(id).thrift };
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
    stars: par === undefined || result.assisted || result.custom ? null : result.stars,
    // The computer needs neither advice nor praise.
    advice: cockpit.isComputerFlying() ? { kind: 'none' } : adviceFor(flown, controls, fuelGoal),
    how: controls,
    help: computerSteps > 0 ? share : result.assisted ? 'slowed' : null,
    run: plan.run && latestRun,
  };
}
