// The daily on screen: it says which day's flight it is, and what makes that hard.

import { dailySeed, dayOfSeed, MS_PER_DAY } from '../../modes/calendar.ts';
import { dailyProblem } from '../../modes/daily.ts';
import type { CockpitGame } from '../../play/cockpit.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { standardCockpit } from '../../play/standard-cockpit.ts';

export const view: ModeView = {
  cockpit: (game, flight) =>
    standardCockpit(game, flight, { brief: () => briefOf(game, flight.setup.seed) }),
  async page(game, signal) {
    const { dailyPage } = await import('./calendar.ts');
    return dailyPage(game, 'daily', briefOf(game, dailySeed(game.now())), signal);
  },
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
