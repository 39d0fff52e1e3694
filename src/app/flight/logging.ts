// Writes a finished flight into the logbook, and finds out what is new about it.

import { dailySeed } from '../../rules/daily.ts';
import { isOver, type Run } from '../../rules/run.ts';
import { fuelBurned } from '../../rules/score.ts';
import { savedRun } from '../../storage/local-progress.ts';
import { streakOf } from '../../storage/summary.ts';
import type { News, Report } from '../../ui/result/report.ts';
import { linkOf } from '../links.ts';
import { withLogbook } from '../logbook.ts';

export async function logFlight(report: Report): Promise<News> {
  const { mission, flight, recording, score, stars, custom, run } = report;
  const { status, reason, time } = flight.telemetry;
  const { seed, leg } = flight.setup;
  const at = Date.now();
  const runIsBest = run ? logRun(run) : false;

  return withLogbook(async (logbook) => {
    const { newBest } = await logbook.log({
      mission: mission.id,
      seed,
      leg,
      at,
      status,
      reason,
      score: score.total,
      stars: stars ?? [status === 'landed', false, false],
      seconds: time,
      fuelUsed: fuelBurned(flight),
      assisted: recording.assisted,
      custom,
      link: linkOf(recording),
    });
    const summary = await logbook.summary();
    return {
      newBest,
      bestRun: (await runIsBest) && run !== null && isOver(run),
      streak: mission.kind === 'daily' ? streakOf(summary, dailySeed(at)) : 0,
      // Only a run's first site keeps a ghost.
      hasGhost: leg === 1 && (await logbook.bestRecording(mission.id, seed)) !== null,
    };
  });
}

/** Until it has a landing, a new run leaves the saved one alone. */
export function saveRun(run: Run): void {
  if (run.leg > 1) savedRun.write(isOver(run) ? null : run);
}

/** A run counts as it goes, so one that is never finished can still be the best. */
export function logRun(run: Run): Promise<boolean> {
  return withLogbook(async (logbook) => {
    await logbook.logRun({ score: run.score, legs: run.leg - 1, at: Date.now() });
    return run.score > 0 && (await logbook.summary()).bestRun?.score === run.score;
  });
}
