// #/resume: goes on with the long flight that was left in the air.

import { more } from '../../i18n/text.ts';
import { isCustom } from '../../rules/missions.ts';
import type { Run } from '../../rules/run.ts';
import type { Setup } from '../../sim/setup.ts';
import { savedFlight, savedRun } from '../../storage/local-progress.ts';
import { flightPage } from '../flight/page.ts';
import { flyLink, missionOf } from '../links.ts';
import { DeadEnd, type Opener } from '../navigation.ts';

export async function load(): Promise<Opener> {
  const saved = savedFlight.read();
  if (!saved) throw new DeadEnd(more.nothingToResume);
  const recorder = await flyLink(saved.link);
  const { setup } = recorder.flight;
  const plan = { mission: missionOf(setup), setup, resumed: { recorder, mode: saved.mode } };
  const run = runOf(setup);
  return flightPage(run ? { ...plan, run } : plan);
}

/** The run that a flight is a leg of, if any. With none saved, a first leg begins one. */
function runOf(setup: Setup): Run | null {
  const { mission, seed, leg, start } = setup;
  if (mission !== 'classic' || isCustom(setup)) return null;
  const run = savedRun.read() ?? { leg: 1, fuel: start.fuel, score: 0 };
  return run?.leg === leg && run.fuel === start.fuel ? { ...run, seed } : null;
}
