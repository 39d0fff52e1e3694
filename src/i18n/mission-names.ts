// What a mission is called, and what it asks.

import { modeOf } from '../modes/modes.ts';
import { dailyNumber, dayOfSeed, MS_PER_DAY } from '../rules/calendar.ts';
import type { Locale, Text } from './locale.ts';

/** A mission that this version does not know goes by its id. */
export function missionText({ missions }: Text, id: string): { name: string; brief: string } {
  const isKnown = Object.hasOwn(missions, id);
  return isKnown ? missions[id as keyof typeof missions] : { name: id, brief: '' };
}

/** A flight that changes with the day goes by its number, or before the first number by its date. */
export function flightName(
  { text, format }: Locale,
  { mission, seed }: { mission: string; seed: number },
): string {
  const day = modeOf(mission).seedAt ? dayOfSeed(seed) : null;
  if (day === null) return missionText(text, mission).name;
  const number = dailyNumber(day);
  return text.daily.named(number > 0 ? String(number) : format.day(day * MS_PER_DAY));
}
