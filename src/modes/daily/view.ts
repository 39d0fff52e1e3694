// The daily on screen: it says which day's flight it is, and what makes that hard.

import type { CockpitGame } from '../../game/cockpit.ts';
import { standardCockpit } from '../../game/standard-cockpit.ts';
import type { Format } from '../../i18n/format.ts';
import { streakAt } from '../../progress/records.ts';
import { dailySeed, dayOfSeed, MS_PER_DAY } from '../../rules/calendar.ts';
import type { ModeView } from '../mode-view.ts';
import { DAILY, dailyProblem } from './rules.ts';

export const view: ModeView = {
  cockpit: (game, flight) =>
    standardCockpit(game, flight, { brief: () => briefOf(game, flight.setup.seed) }),
  sections({ locale: { text, format }, progress, now }) {
    const streak = text.logbook.streak(format.number(streakAt(progress.read().records, now())));
    return [
      {
        name: text.modes.daily.name,
        about: `${dayOf(format, now())} · ${streak}`,
        missions: [DAILY],
      },
    ];
  },
};

function briefOf({ locale: { text, format }, now }: CockpitGame, seed: number): string {
  const problem = text.dailyProblems[dailyProblem(seed)];
  if (seed === dailySeed(now())) return text.daily.today(problem);
  const day = dayOfSeed(seed);
  return text.daily.otherDay(
    day === null ? text.daily.noDay : dayOf(format, day * MS_PER_DAY),
    problem,
  );
}

function dayOf(format: Format, time: number): string {
  return format.date(time, { dateStyle: 'long', timeZone: 'UTC' });
}
