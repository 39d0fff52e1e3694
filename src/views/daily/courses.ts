// What the title, the calendar and a result have in common about a course.

import type { Game } from '../../game/game.ts';
import type { Text } from '../../i18n/locale.ts';
import { dayOfSeed } from '../../modes/calendar.ts';
import { landmarksOf } from '../../modes/course/course.ts';
import { findMission } from '../../modes/modes.ts';
import { flightAddress, randomSeed, remixAddress } from '../../navigation/addresses.ts';
import type { Ground } from '../../progress/records.ts';
import type { Option } from '../../ui/screens.ts';
import { thumbnail } from '../thumbnail.ts';

/** A course is far longer than it is high, so its picture is stretched upward. */
const FRAME = { height: 192, stretch: 3 };

/** Such as "Keyhole to Spire". */
export function courseName({ course }: Text, seed: number): string {
  const [first, last] = landmarksOf(seed);
  return course.name(course.landmarks[first], course.landmarks[last]);
}

/** The small picture of a flight that follows its seed. */
export function linePicture({
  mission,
  seed,
}: Pick<Ground, 'mission' | 'seed'>): SVGElement | undefined {
  const setup = findMission(mission)?.setup(seed);
  return setup && thumbnail(setup, [], FRAME);
}

/** Any seed will do but a date, which is that day's course. */
export function randomCourseAddress(): string {
  const seed = randomSeed();
  return dayOfSeed(seed) === null ? flightAddress('course', { seed }) : randomCourseAddress();
}

export function randomCourse({ locale, router }: Game): Option {
  return { label: locale.text.courses.random, choose: () => router.replace(randomCourseAddress()) };
}

export function editAddress({ mission, seed }: Pick<Ground, 'mission' | 'seed'>): string {
  return remixAddress(mission, { seed });
}
