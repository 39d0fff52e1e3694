// What the result says of a flight besides its verdict: records, the run, the race, and what does not count.

import type { Game } from '../../game/game.ts';
import { flightName } from '../../i18n/mission-names.ts';
import { MS_PER_DAY } from '../../modes/calendar.ts';
import { modeOf } from '../../modes/modes.ts';
import { claimText } from '../../play/challenge.ts';
import { nameOf } from '../../play/ghosts.ts';
import { playerOf, runAtStake } from '../../progress/progress.ts';
import {
  countsForStreak,
  leavesTodayOpen,
  streakAt,
  type Records,
} from '../../progress/records.ts';
import { CRASH_FUEL_COST, type Run } from '../../progress/run.ts';
import { raceOutcome } from '../../scoring/race.ts';
import { timeOf } from '../../scoring/targets.ts';
import type { Report } from './report.ts';

type HasLocale = Pick<Game, 'locale'>;

export function recordsSet(
  { locale: { text, format } }: HasLocale,
  records: Records,
  report: Report,
): string[] {
  const streak = text.daily.streak(format.number(streakAt(records, report.result.at)));
  const mode = modeOf(report.result.mission);
  const isFinished =
    report.result.status === 'landed' && mode.isFinished?.(playerOf({ run: null, records }));
  return [
    ...(isFinished ? [text.list.finished(text.modes[mode.id].name)] : []),
    ...(report.isNewBest ? [text.result.newBest] : []),
    ...(countsForStreak(report.result) ? [streak] : []),
  ];
}

/** Against the best that the player had before. A first landing has nothing to be compared with. */
export function bestLine(
  { locale: { text, format } }: HasLocale,
  { before, result, stars }: Report,
): string {
  if (!before || !stars || result.time === undefined) return '';
  const gap = format.seconds(Math.abs(result.time - before.time));
  if (result.time === before.time) return text.result.sameAsBest;
  return result.time < before.time ? text.result.underBest(gap) : text.result.overBest(gap);
}

/** After a landing that counts for the streak. */
export function tomorrowLine({ locale, progress }: Game, { result }: Report): string {
  const { text } = locale;
  if (leavesTodayOpen(progress.read().records, result))
    return text.daily.stillOpen(flightName(locale, result));
  const hours = Math.ceil((24 * (MS_PER_DAY - (result.at % MS_PER_DAY))) / MS_PER_DAY);
  return countsForStreak(result) ? text.daily.tomorrow(hours) : '';
}

export function doesNotCount({ locale: { text } }: HasLocale, { help, custom }: Report): string {
  return help || custom ? text.result.doesNotCount[help ?? 'custom'] : '';
}

export function runLine(
  { locale: { text, format }, progress }: Game,
  { run, result }: Report,
): string {
  const soFar = ({ score, fuel }: Run): string =>
    text.run.soFar(format.number(score), format.percent(fuel));
  if (run && result.status === 'landed') return soFar(run);
  if (run) return `${text.run.failureCost(format.percent(CRASH_FUEL_COST))} ${soFar(run)}`;
  const other = modeOf(result.mission).hasRuns && runAtStake(progress.read());
  return other ? `${text.run.untouched} ${soFar(other)}` : '';
}

export function raceLine({ locale }: HasLocale, { plan, flight, help, custom }: Report): string {
  const { text, format } = locale;
  const { ghost } = plan;
  if (!ghost) return '';
  if (help) return text.race.assisted;
  if (custom) return text.race.custom;
  if (ghost.assisted) return text.race.ghostAssisted;
  const [time, name] = [timeOf(flight), nameOf(locale, ghost)];
  const outcome = raceOutcome(time, ghost.time);
  if (ghost.time === null) return text.race.ghostFailed[outcome === 'won' ? 'won' : 'tied'];
  if (time === null) return text.race.unfinished(name, format.seconds(ghost.time));
  return text.race[outcome](name, format.seconds(Math.abs(time - ghost.time)));
}

export function claimLine({ locale }: HasLocale, { plan, flight, help, custom }: Report): string {
  if (!plan.claim) return '';
  const [said, time] = [claimText(locale, plan.claim), timeOf(flight)];
  if (time === null || help || custom) return said;
  const gap = locale.format.seconds(Math.abs(time - plan.claim.time));
  return `${said} ${locale.text.challenge[raceOutcome(time, plan.claim.time)](gap)}`;
}
