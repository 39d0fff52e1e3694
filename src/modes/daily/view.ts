// The daily on screen: it says which day's flight it is, and what makes that hard.

import type { CockpitGame } from '../../game/cockpit.ts';
import { standardCockpit } from '../../game/standard-cockpit.ts';
import { dailySeed, dayOfSeed, MS_PER_DAY } from '../../rules/calendar.ts';
import type { ModeView } from '../mode-view.ts';
import { dailyProblem } from './rules.ts';

export const view: ModeView = {
  cockpit: (game, flight) =>
    standardCockpit(game, flight, { brief: () => briefOf(game, flight.setup.seed) }),
  page: async (game, signal) => (await import('./view/calendar.ts')).dailyPage(game, signal),
  isApart: true,
};

function briefOf({ locale: { text, format }, now }: CockpitGame, seed: number): string {
  const problem = text.dailyProblems[dailyProblem(seed)];
  if (seed === dailySeed(now())) return text.daily.today(problem);
  const day = dayOfSeed(seed);
  return text.daily.otherDay(
    day === null ? text.daily.noDay : format.day(day * MS_PER_DAY),
    problem,
  );
}
