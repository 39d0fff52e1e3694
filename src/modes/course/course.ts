// The daily course, which is generated whole from its seed. A date's weekday gives its kind, and any
// other seed gives a random course.

import { shareOfTankLeft } from '../../scoring/score.ts';
import { wrap } from '../../sim/maths.ts';
import type { Region } from '../../sim/regions.ts';
import { dailySeed, dayOfSeed } from '../calendar.ts';
import { TIME_LIMIT } from '../campaign/site.ts';
import type { Mission, Mode } from '../mode.ts';
import { diceOf } from './dice.ts';
import { KINDS, type Design, type Kind } from './kinds.ts';
import type { LandmarkName } from './landmarks.ts';
import { setUpCourse } from './setup.ts';

const WEEK = Object.keys(KINDS) as Kind[];
/** Day 0, the first of 1970, was a Thursday. */
const FIRST_WEEKDAY = 3;
/** Six looks and seven kinds, so a kind comes back in a new look. */
const LOOKS: Region[] = [
  'tranquility',
  'procellarum',
  'fra-mauro',
  'hadley',
  'descartes',
  'taurus-littrow',
];

const COURSE: Mission<'course'> = {
  id: 'course',
  site: 'tranquility',
  siteOf: (seed) => LOOKS[wrap(daysOf(seed), LOOKS.length)] ?? 'tranquility',
  cargoOf: (seed) => designOf(seed).cargo,
  timeLimit: TIME_LIMIT,
  setup: (seed) => setUpCourse('course', seed, designOf(seed)),
};

export const course: Mode<'course', 'course'> = {
  id: 'course',
  missions: [COURSE],
  chases: 'time',
  fuelScore: shareOfTankLeft,
  groundFollowsSeed: true,
  onTitle: 'tile',
  bestsIn: 'calendar',
  seedAt: dailySeed,
  dayOf: dayOfSeed,
};

export function kindOf(seed: number): Kind {
  return WEEK[wrap(daysOf(seed), WEEK.length)] ?? 'easySprint';
}

/** What a course is named after: its first landmark, and the place of its first landing. */
export function landmarksOf(seed: number): [LandmarkName, LandmarkName] {
  const { stages } = designOf(seed);
  return [stages[1]?.[0] ?? 'plain', stages.slice(1).find(([, , , pad]) => pad)?.[0] ?? 'plain'];
}

function designOf(seed: number): Design {
  const dice = diceOf(seed, Math.floor(daysOf(seed) / WEEK.length));
  return { ...KINDS[kindOf(seed)](dice), isLeftward: dice.roll(1, 3) === 1 };
}

/** Days since a Monday. A seed that is no date stands in for the day's number. */
function daysOf(seed: number): number {
  return (dayOfSeed(seed) ?? seed) + FIRST_WEEKDAY;
}
