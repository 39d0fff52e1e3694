// Plans any mission, with changed parameters (?set=) or a ghost (?ghost=best or autopilot).

import { language, loadMoreText, more, text } from '../../i18n/text.ts';
import { dailyProblem } from '../../rules/challenge.ts';
import { dailySeed } from '../../rules/daily.ts';
import { findMission } from '../../rules/missions.ts';
import { applyOverrides, OverrideError, parseOverrides } from '../../rules/overrides.ts';
import type { Setup } from '../../sim/setup.ts';
import { DeadEnd } from '../navigation.ts';
import type { FlightPlan } from './plan.ts';

export async function planAnyFlight(
  id: string,
  seed: number | null,
  query: URLSearchParams,
): Promise<FlightPlan> {
  await loadMoreText();
  const mission = findMission(id);
  if (!mission) throw new DeadEnd(text.deadEnd.mission(id));

  const defaultSeed = mission.kind === 'daily' ? dailySeed(Date.now()) : 1;
  const setup = changed(mission.setup(seed ?? defaultSeed), query.getAll('set'));
  const plan: FlightPlan = { mission, setup };
  if (mission.kind === 'daily') plan.brief = () => more.dailyProblems[dailyProblem(setup.seed)];
  const rival = query.get('ghost');
  if (rival === null) return plan;
  if (rival !== 'best' && rival !== 'autopilot') throw new DeadEnd(more.race.unknown(rival));
  const { withGhost } = await import('./ghosts.ts');
  return withGhost(plan, rival);
}

function changed(setup: Setup, changes: string[]): Setup {
  try {
    return applyOverrides(setup, parseOverrides(changes));
  } catch (error) {
    if (!(error instanceof OverrideError)) throw error;
    // The exact cause is worded in English only.
    throw new DeadEnd(more.lab.unflyable, language === 'en' ? error.message : changes.join(' '));
  }
}
