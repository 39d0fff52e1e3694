// What a mission is called, and what it asks.

import { dailyNumber, MS_PER_DAY } from '../modes/calendar.ts';
import { modeOf } from '../modes/modes.ts';
import type { Locale, Text } from './locale.ts';

/** A mission that this version does not know goes by its id. */
export function missionText({ missions }: Text, id: string): { name: string; brief: string } {
  const isKnown = Object.hasOwn(missions, id);
  return isKnown ? missions[id as keyof typeof missions] : { name: id, brief: '' };
}

/** The same name, or the title of a player's site. */
export function missionName({ text, siteLabel }: Locale, id: string): string {
  const mode = modeOf(id);
  if (!mode.unlisted) return missionText(text, id).name;
  return siteLabel?.(id)?.title || text.modes[mode.id].name;
}

export function missionBrief({ text, siteLabel }: Locale, id: string): string {
  return siteLabel?.(id)?.briefing ?? missionText(text, id).brief;
}

/** A flight that changes with the day goes by its number, or before the first number by its date. */
export function flightName(
  locale: Locale,
  { mission, seed }: { mission: string; seed: number },
): string {
  const { text, format } = locale;
  const day = modeOf(mission).dayOf?.(seed) ?? null;
  if (day === null)
    return mission === 'course' ? text.courses.random : missionName(locale, mission);
  const number = dailyNumber(day);
  return text.daily.named(number > 0 ? String(number) : format.day(day * MS_PER_DAY));
}
