// The calendar of the daily challenge: a day's seed is its UTC date, written as YYYYMMDD.

const MS_PER_DAY = 86_400_000;
/** From 1 March of the year 0 to 1 January 1970. */
const EPOCH_DAY = 719_468;
const DAYS_PER_YEAR = 365.2425;

export function dailySeed(epochMs: number): number {
  return seedOfDay(Math.floor(epochMs / MS_PER_DAY));
}

/** Days since 1970, or null if the seed is not a date from 1970 to 9999. */
export function dayOfSeed(seed: number): number | null {
  const year = Math.floor(seed / 10_000);
  if (!Number.isInteger(seed) || year < 1970 || year > 9999) return null;
  const day = firstDayOf(year, Math.floor(seed / 100) % 100) + (seed % 100) - 1;
  // 30 February counts on into March, and so does not come back as itself.
  return seedOfDay(day) === seed ? day : null;
}

function seedOfDay(day: number): number {
  let year = 1971 + Math.floor(day / DAYS_PER_YEAR);
  while (firstDayOf(year, 1) > day) year--;
  let month = 12;
  while (firstDayOf(year, month) > day) month--;
  return year * 10_000 + month * 100 + (day - firstDayOf(year, month) + 1);
}

/** Days since 1970. Counting years from March puts the leap day last, where it shifts nothing. */
function firstDayOf(year: number, month: number): number {
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  // From March on, every five months have 153 days.
  const daysFromMarch = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return years * 365 + leapDays + daysFromMarch - EPOCH_DAY;
}
