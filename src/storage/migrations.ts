// Migrations of progress that earlier releases stored. Version 1 kept one unfinished flight as a
// link, which moves to its save slot. A flight logged with no time is simulated again to get one.

import * as v from 'valibot';
import { isCustom, RUN_MISSION, targetsOf } from '../modes/modes.ts';
import type { Progress, SavedFlight } from '../progress/progress.ts';
import type { FlightResult } from '../progress/records.ts';
import { conflictOf, reduce } from '../progress/reduce.ts';
import { startRun, type Run } from '../progress/run.ts';
import { tickCount } from '../replay/commands.ts';
import { InputError } from '../replay/errors.ts';
import { decodeLink } from '../replay/link.ts';
import { runToEnd } from '../replay/recorder.ts';
import { resimulate } from '../replay/resimulate.ts';
import { scriptToData } from '../replay/script-data.ts';
import { beatsAce, timeOf } from '../scoring/targets.ts';
import { roundTo } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';
import type { LocalStore } from './local.ts';
import type { Logbook } from './logbook.ts';
import { newId } from './schemas.ts';

/** `mode` is who had the controls. */
const version1Schema = v.object({ link: v.string(), mode: v.string() });

interface Dependencies {
  local: LocalStore;
  progress: Progress;
  at: number;
  /** False if the progress could not be saved. */
  keep: (progress: Progress) => boolean;
  onUnreadable: () => void;
}

export function migrateSavedFlight({
  local,
  progress,
  at,
  keep,
  onUnreadable,
}: Dependencies): void {
  const item = local.item('flight', version1Schema);
  const old = item.read();
  if (!old) return;
  try {
    const flight = migrated(old, progress.run, at);
    // Whatever cannot be moved now is left for the next visit.
    if (conflictOf(progress, { run: null, flights: [flight] })) return;
    const unfinished = { run: flight.run, flights: [flight] };
    if (keep(reduce(progress, { type: 'imported', unfinished, replace: true }))) item.write(null);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    item.setAside();
    onUnreadable();
  }
}

function migrated(
  old: v.InferOutput<typeof version1Schema>,
  run: Run | null,
  at: number,
): SavedFlight {
  const script = decodeLink(old.link);
  return {
    mission: script.setup.mission,
    run: runOf(script.setup, run),
    seconds: tickCount(script.commands) / STEPS_PER_SECOND,
    began: at,
    at,
    saveId: newId(at),
    address: null,
    script: scriptToData(script),
    choices: [[0, old.mode]],
    lever: null,
  };
}

/** The run that a flight is a leg of, if any. Version 1 saved no run before its first landing. */
function runOf(setup: Setup, saved: Run | null): Run | null {
  const { mission, seed, leg, start } = setup;
  if (mission !== RUN_MISSION.id || isCustom(setup)) return null;
  const run = saved ?? { ...startRun(seed), fuel: start.fuel };
  return run.leg === leg && run.fuel === start.fuel ? { ...run, seed } : null;
}

export async function retime(logbook: Logbook): Promise<void> {
  const timed: FlightResult[] = [];
  // Each waits for the database, which gives the page a turn between flights.
  for (const flight of await logbook.untimed())
    timed.push({ ...flight, ...timesOf(flight, await logbook.recordingOf(flight.id)) });
  await logbook.retime(timed);
}

/** With no recording, its length must do, though that includes up to 0.3 s of settling. */
function timesOf(
  { seconds }: FlightResult,
  link: string | null,
): Pick<FlightResult, 'time' | 'wings'> {
  try {
    const flight = link === null ? null : resimulate(decodeLink(link)).flight;
    const time = flight && timeOf(flight);
    if (flight && time !== null)
      return { time, wings: beatsAce(time, runToEnd(targetsOf(flight.setup))) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { time: roundTo(seconds, 100) };
}
