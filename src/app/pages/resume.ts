// #/resume: goes on with the long flight that was left in the air.

import { more } from '../../i18n/text.ts';
import { savedFlight, savedRun } from '../../storage/local-progress.ts';
import { flightPage } from '../flight/page.ts';
import type { Game } from '../game.ts';
import { flyLink, missionOf } from '../links.ts';
import { DeadEnd, type Opener, type Route } from '../navigation.ts';

export async function load(_route: Route, game: Game): Promise<Opener> {
  const saved = savedFlight.read();
  if (!saved) throw new DeadEnd(more.nothingToResume);
  const recorder = await flyLink(saved.link);
  const { setup } = recorder.flight;
  const plan = { mission: missionOf(setup), setup, resumed: { recorder, mode: saved.mode } };

  const run = savedRun.read();
  const isLeg = setup.mission === 'classic' && run?.leg === setup.leg;
  return flightPage(isLeg ? { ...plan, run: { ...run, seed: setup.seed } } : plan, game);
}
