// Gathers what the result screen has to say about a finished flight.

import { commandAt } from '../../replay/commands.ts';
import type { Recorder } from '../../replay/recorder.ts';
import { recordingOf } from '../../replay/recording.ts';
import { adviceFor } from '../../rules/advice.ts';
import { isCustom } from '../../rules/missions.ts';
import { afterLeg, type Run } from '../../rules/run.ts';
import { scoreFlight } from '../../rules/score.ts';
import { starsOf } from '../../rules/stars.ts';
import type { Report } from '../../ui/result/report.ts';
import type { Sortie } from './sortie.ts';

export function reportOn({ plan, recorder }: Sortie): Report {
  const { mission, setup, run, ghost } = plan;
  const { flight, commands } = recorder;
  return {
    mission,
    flight,
    recording: recordingOf(recorder),
    custom: isCustom(setup),
    score: scoreFlight(flight),
    stars: mission.par === undefined ? null : starsOf(mission, flight),
    advice: adviceFor(
      setup,
      (tick) => commandAt(commands, tick),
      flight.telemetry.tick,
      mission.par,
    ),
    run: run ? runAfter(run, recorder) : null,
    ghostScore: ghost?.score ?? null,
  };
}

/** An assisted landing moves the run on, but adds nothing to a score that could be a record. */
function runAfter(run: Run, { flight, assisted }: Recorder): Run {
  const after = afterLeg(run, flight);
  return assisted ? { ...after, score: run.score } : after;
}
