// The daily on screen: it says which day's flight it is, and what makes that hard.

import type { Text } from '../../i18n/locale.ts';
import { dailySeed, dayOfSeed, MS_PER_DAY } from '../../modes/calendar.ts';
import { kindOf, landmarksOf } from '../../modes/course/course.ts';
import { dailyProblem } from '../../modes/daily.ts';
import type { CockpitGame } from '../../play/cockpit.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { standardCockpit } from '../../play/standard-cockpit.ts';
import type { Setup } from '../../sim/setup.ts';

export const view: ModeView = {
  cockpit: (game, flight) =>
    standardCockpit(game, flight, { brief: () => briefOf(game, flight.setup) }),
  page: async (game, signal) => (await import('./calendar.ts')).dailyPage(game, signal),
};

function briefOf({ locale: { text, format }, now }: CockpitGame, { mission, seed }: Setup): string {
  const isCourse = mission === 'course';
  const problem = isCourse
    ? text.course.kinds[kindOf(seed)]
    : text.dailyProblems[dailyProblem(seed)];
  if (isCourse && dayOfSeed(seed) === null) return courseName(text, seed);
  if (seed === dailySeed(now())) return text.daily.today(problem);
  const day = dayOfSeed(seed);
  return text.daily.otherDay(
    day === null ? text.daily.noDay : format.day(day * MS_PER_DAY),
    problem,
  );
}

/** Such as "Keyhole to Spire". */
function courseName({ course }: Text, seed: number): string {
  const [first, last] = landmarksOf(seed);
  return course.name(course.landmarks[first], course.landmarks[last]);
}
