// The daily's own page: today's flight, its friends' table, and a calendar of the days before. The
// course and the first daily each have one, and both calendars show whichever was flown on a day.

import './calendar.css';
import type { Game } from '../../game/game.ts';
import { flightName } from '../../i18n/mission-names.ts';
import { dailySeed, MS_PER_DAY } from '../../modes/calendar.ts';
import { flightAddress } from '../../navigation/addresses.ts';
import { quickestOn, streakAt, type Ground } from '../../progress/records.ts';
import { button, h, link, setText } from '../../ui/dom.ts';
import { checklistRow, fold } from '../../ui/forms.ts';
import { icon, iconButton, ICONS } from '../../ui/icons.ts';
import { starRow } from '../../ui/stars.ts';
import { friendsTable } from '../friends-table.ts';
import { earnings } from '../mission-row.ts';
import { editAddress, linePicture, randomCourseAddress } from './courses.ts';

const WEEK = 7;
const CLOCK_MS = 10_000;
const MS_PER_MINUTE = 60_000;
/** 5 January 1970 was a Monday. */
const A_MONDAY = 4 * MS_PER_DAY;

const DAILIES = ['course', 'daily'] as const;

type Daily = (typeof DAILIES)[number];

const flightAt = (mission: Daily, time: number): Ground => ({
  mission,
  seed: dailySeed(time),
  leg: 1,
});

/** `about` is a line on today's flight. */
export async function dailyPage(
  game: Game,
  mission: Daily,
  about: string,
  signal: AbortSignal,
): Promise<HTMLElement[]> {
  const { locale, now, router } = game;
  const { text, format } = locale;
  const { records } = game.progress.read();
  const today = flightAt(mission, now());
  const row = checklistRow(
    flightAddress(mission),
    flightName(locale, today),
    earnings(game, quickestOn(records, today)),
  );
  row.append(h('small', '', about));
  row.classList.add('primary');
  const streak = streakAt(records, now());
  const standing = h(
    'p',
    'standing',
    streak > 0 && h('span', '', icon(ICONS.streak), text.daily.streak(format.number(streak))),
    countdown(game, signal),
  );
  const others = h(
    'div',
    'row',
    button(text.courses.random, () => router.go(randomCourseAddress())),
    link(text.workshop.editCopy, editAddress(today)),
  );
  const rules = fold(
    ICONS.help,
    text.daily.rules,
    ...text.daily.about.map((line) => h('p', '', line)),
  );
  return [
    h('div', 'stack', row, standing, others),
    calendar(game, mission),
    h('div', 'stack', await friendsTable(game, today, signal), rules),
  ];
}

/** How long today's flight stays open. It runs until the page is left. */
function countdown({ locale: { text }, now }: Game, signal: AbortSignal): HTMLElement {
  signal.throwIfAborted();
  const element = h('span');
  function tick(): void {
    const minutes = Math.ceil((MS_PER_DAY - (now() % MS_PER_DAY)) / MS_PER_MINUTE);
    const { hoursLeft, minutesLeft } = text.daily;
    setText(element, minutes > 60 ? hoursLeft(Math.floor(minutes / 60)) : minutesLeft(minutes));
  }
  const timer = setInterval(tick, CLOCK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  tick();
  return element;
}

function calendar(game: Game, mission: Daily): HTMLElement {
  const { text, format } = game.locale;
  const today = new Date(game.now());
  const [heading, days] = [h('h2', { 'aria-live': 'polite' }), h('div', 'days')];
  const earlier = iconButton(ICONS.back, text.daily.earlier, () => show(monthsBack + 1));
  const later = iconButton(ICONS.next, text.daily.later, () => show(monthsBack - 1));
  let monthsBack = 0;

  function show(back: number): void {
    monthsBack = back;
    const dayAt = (date: number): number =>
      Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - back, date);
    const length =
      (Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - back + 1) - dayAt(1)) / MS_PER_DAY;
    const blanks = ((dayAt(1) - A_MONDAY) / MS_PER_DAY) % WEEK;
    const weekdayAt = (day: number): string =>
      format.date(A_MONDAY + day * MS_PER_DAY, { weekday: 'narrow', timeZone: 'UTC' });
    heading.textContent = format.date(dayAt(1), {
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    });
    if (back === 0 && document.activeElement === later) earlier.focus();
    later.disabled = back === 0;
    days.replaceChildren(
      ...Array.from({ length: WEEK }, (_, day) =>
        h('small', { 'aria-hidden': 'true' }, weekdayAt(day)),
      ),
      ...Array.from({ length: blanks }, () => h('span')),
      ...Array.from({ length }, (_, day) => dayCell(game, mission, dayAt(day + 1), day + 1)),
    );
  }
  show(0);
  return h('section', 'stack calendar', h('div', 'month', earlier, heading, later), days);
}

function dayCell(
  { locale, now, progress }: Game,
  mission: Daily,
  time: number,
  date: number,
): HTMLElement {
  if (time > now()) return h('small', '', String(date));
  const { records } = progress.read();
  const flown = [mission, ...DAILIES].find((each) => quickestOn(records, flightAt(each, time)));
  const flight = flightAt(flown ?? mission, time);
  const best = quickestOn(records, flight);
  const isToday = flight.seed === dailySeed(now());
  const cell = link(
    h('span', '', String(date)),
    flightAddress(flight.mission, isToday ? {} : { seed: flight.seed }),
    records.daily.has(flight.seed) ? 'kept' : '',
  );
  const stars = best && starRow(locale, best.stars);
  const name = [
    locale.format.day(time),
    best && locale.format.seconds(best.time),
    stars?.getAttribute('aria-label'),
  ];
  cell.setAttribute('aria-label', name.filter(Boolean).join(', '));
  if (isToday) cell.setAttribute('aria-current', 'date');
  cell.append(linePicture(flight) ?? '', stars ?? '');
  return cell;
}
