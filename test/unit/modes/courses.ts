// The seeds of the daily course, and how a pilot fares on one.

import { findMission, fly } from '../../../src/engine.ts';
import { dailySeed } from '../../../src/modes/calendar.ts';
import { timeOf } from '../../../src/scoring/targets.ts';

export const COURSE = findMission('course');

/** From a Monday, before the first daily. */
export const days = (count) =>
  Array.from({ length: count }, (_, day) => dailySeed(Date.UTC(2026, 11, 21 + day)));

/** Null if it does not finish. */
export const timeOn = (seed, pilot) => timeOf(fly(COURSE.setup(seed), pilot, 300));
