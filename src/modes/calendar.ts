// The calendar of the daily challenge: a day's seed is its UTC date, written as YYYYMMDD.

export const MS_PER_DAY = 86_400_000;

/** Daily number 1 is that of 25 December 2026. */
const FIRST_DAY = Date.UTC(2026, 11, 25) / MS_PER_DAY;

/** From days since 1970. */
export function dailyNumber(day: number): number {
  return day - FIRST_DAY + 1;
}

/** `time` is in milliseconds since 1970. */
export function dailySeed(time: number): number {
  const date = new Date(time);
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** Days since 1970, or null if the seed is not a date from 1970 to 9999. */
export function dayOfSeed(seed: number): number | null {
  const year = Math.floor(seed / 10_000);
  if (year < 1970 || year > 9999) return null;
  const time = Date.UTC(year, (Math.floor(seed / 100) % 100) - 1, seed % 100);
  // 30 February counts on into March, and so does not come back as itself.
  return dailySeed(time) === seed ? time / MS_PER_DAY : null;
}
