// The course on screen: which day's it is, and the ways on to another course or to the editor.

import { dailySeed, dayOfSeed, MS_PER_DAY } from '../../modes/calendar.ts';
import { kindOf } from '../../modes/course/course.ts';
import type { CockpitGame } from '../../play/cockpit.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { standardCockpit } from '../../play/standard-cockpit.ts';
import { courseName, editAddress, randomCourse } from './courses.ts';

export const view: ModeView = {
  cockpit: (game, flight) =>
    standardCockpit(game, flight, { brief: () => briefOf(game, flight.setup.seed) }),
  pauseOptions: (game, _address, setup) => [
    randomCourse(game),
    { label: game.locale.text.workshop.editCopy, choose: () => game.router.go(editAddress(setup)) },
  ],
  async page(game, signal) {
    const { dailyPage } = await import('./calendar.ts');
    const [{ text }, seed] = [game.locale, dailySeed(game.now())];
    const about = text.courses.named(courseName(text, seed), text.course.kinds[kindOf(seed)]);
    return dailyPage(game, 'course', about, signal);
  },
};

function briefOf({ locale: { text, format }, now }: CockpitGame, seed: number): string {
  const about = text.course.kinds[kindOf(seed)];
  const day = dayOfSeed(seed);
  if (day === null) return text.courses.named(courseName(text, seed), about);
  return seed === dailySeed(now())
    ? text.daily.today(about)
    : text.daily.otherDay(format.day(day * MS_PER_DAY), about);
}
