// Version 1 kept one flight in the air, as a link. This moves it into its slot.

import * as v from 'valibot';
import { isCustom, RUN_MISSION } from '../modes/modes.ts';
import type { Progress, SavedFlight } from '../progress/progress.ts';
import { clashOf, reduce } from '../progress/reduce.ts';
import { startRun, type Run } from '../progress/run.ts';
import { tickCount } from '../replay/commands.ts';
import { InputError } from '../replay/errors.ts';
import { decodeLink } from '../replay/link.ts';
import { scriptToData } from '../replay/script-data.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';
import type { LocalStore } from './local.ts';
import { newId } from './schemas.ts';

/** `mode` is who had the controls. */
const schema = v.object({ link: v.string(), mode: v.string() });

interface Upgrade {
  local: LocalStore;
  progress: Progress;
  at: number;
  /** False if the progress could not be saved. */
  keep: (progress: Progress) => boolean;
  onUnreadable: () => void;
}

export function upgradeSavedFlight({ local, progress, at, keep, onUnreadable }: Upgrade): void {
  const item = local.item('flight', schema);
  const old = item.read();
  if (!old) return;
  try {
    const flight = upgraded(old, progress.run, at);
    // Whatever cannot be moved now is left for the next visit.
    if (clashOf(progress, { run: null, flights: [flight] })) return;
    const unfinished = { run: flight.run, flights: [flight] };
    if (keep(reduce(progress, { type: 'imported', unfinished, replace: true }))) item.write(null);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    item.setAside();
    onUnreadable();
  }
}

function upgraded(old: v.InferOutput<typeof schema>, run: Run | null, at: number): SavedFlight {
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
