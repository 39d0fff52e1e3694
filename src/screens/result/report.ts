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
  /** Null where the mission has none to give. */
  stars: Stars | null;
  advice: Advice;
  /** The run that this flight was a leg of, as it stands now. */
  run: Run | null;
}

export function reportOn(
  { plan, recorder }: Attempt,
  result: FlightResult,
  latestRun: Run | null,
): Report {
  const { flight, commands } = recorder;
  const { id, par } = plan.mission;
  const fuelGoal = { par, thrift: modeOf(id).thrift };
  return {
    flight,
    recording: recordingOf(recorder),
    score: scoreFlight(flight),
    custom: plan.custom,
    plan,
    result,
    stars: par === undefined ? null : result.stars,
    advice: adviceFor(
      plan.setup,
      (tick) => commandAt(commands, tick),
      flight.telemetry.tick,
      fuelGoal,
    ),
    run: plan.run && latestRun,
  };
}
