// Chooses the few words that a result shows before More is pressed. With its buttons, they are at most 25.

import type { Game } from '../../game/game.ts';
import type { Locale } from '../../i18n/locale.ts';
import { nextAwardLine } from '../../i18n/next-award.ts';
import { modeOf } from '../../modes/modes.ts';
import { claimText } from '../../play/challenge.ts';
import { medalOf } from '../../progress/awards.ts';
import { medalFor } from '../../scoring/medals.ts';
import { precisionOf } from '../../scoring/stars.ts';
import { timeOf } from '../../scoring/targets.ts';
import { adviceText } from './advice.ts';
import { claimLine, doesNotCount, raceLine } from './lines.ts';
import type { Report } from './report.ts';
import { causeOf, headline, verdict } from './verdict.ts';

export interface Wording {
  headline: string;
  /** The largest thing on the screen: the time, the points, or what went wrong. */
  figure: string;
  unit: string;
  /** What each star that was missed wanted. Empty where there are no stars to show. */
  wants: string[];
  /** In a run: the fuel left, and after a landing the total. */
  standing: string[];
  /** It praises, or names the next step. */
  line: string;
}

export function wordingOf(game: Pick<Game, 'locale'>, report: Report): Wording {
  const { locale } = game;
  const standing = standingOf(locale, report);
  const plain = { headline: headline(locale, report), unit: '', wants: [], standing };
  if (report.result.status !== 'landed') {
    const figure = causeOf(locale, report);
    const line = adviceText(locale, report.advice) || (figure ? '' : verdict(locale, report));
    return { ...plain, figure, line };
  }
  const own = report.view.ending?.(locale, report.flight);
  if (own) return { ...plain, ...own };
  const line = doesNotCount(game, report) || rivalLine(game, report) || nextStep(locale, report);
  return { ...plain, ...figureOf(locale, report), wants: wantsOf(locale, report), line };
}

/** Points lead only where they are chased. Elsewhere a landing goes by its time, if that is raced. */
function figureOf(
  { text, format }: Locale,
  { flight, score, targets, plan }: Report,
): Pick<Wording, 'figure' | 'unit'> {
  const { units } = text.result;
  if (modeOf(flight.setup.mission).chases === 'points' && !plan.ghost && !plan.claim)
    return { figure: format.number(score.total), unit: units.points };
  const isTimed = targets ?? plan.ghost ?? plan.claim;
  return isTimed
    ? { figure: format.number(timeOf(flight) ?? 0, 2), unit: units.seconds }
    : { figure: '', unit: '' };
}

function wantsOf({ text }: Locale, { stars, flight }: Report): string[] {
  if (!stars) return [];
  const { wants } = text.result;
  const missed = precisionOf(flight).find(({ value, limit }) => value > limit);
  return ['', missed ? wants[missed.kind] : '', stars[2] ? '' : wants.fuel];
}

function standingOf({ text, format }: Locale, { run, result }: Report): string[] {
  if (!run) return [];
  const fuel = `${text.scene.fuel} ${format.percent(run.fuel)}`;
  return result.status === 'landed'
    ? [fuel, `${text.run.total} ${format.number(run.score)}`]
    : [fuel];
}

/** Three stars are praised even when the race is lost. */
function rivalLine(game: Pick<Game, 'locale'>, report: Report): string {
  const { text, format } = game.locale;
  const { ghost, claim } = report.plan;
  const rival = ghost ? !ghost.assisted && ghost.time : claim?.time;
  const isBehind = rival && rival < (report.result.time ?? 0);
  if (!isBehind || !report.stars?.every(Boolean))
    return raceLine(game, report) || claimLine(game, report);
  const toBeat =
    claim && !ghost ? claimText(game.locale, claim) : text.race.toBeat(format.seconds(rival));
  return `${text.result.threeStars} ${toBeat}`;
}

/** A missed star gets advice, unless there is a new medal to cheer or all three were won before. */
function nextStep(locale: Locale, report: Report): string {
  const { result, targets, times, earned, stars, flight, best } = report;
  const { text } = locale;
  const advice = adviceText(locale, report.advice);
  if (!targets || !(earned.medal || best?.stars.every(Boolean))) return advice;

  // A slower flight is not cheered for a lesser medal than the one that is held.
  const flown = medalFor(result.time, times);
  const medal = flown === medalOf(best, times) ? flown : null;
  const next = nextAwardLine(locale, { targets, setup: flight.setup }, best);
  if (medal === 'wings') return `${text.result.earnedWings} ${next}`.trim();
  if (medal) return `${text.result.medal(text.medals[medal])} ${next}`.trim();
  return stars?.every(Boolean) ? `${text.result.threeStars} ${next}`.trim() : next || advice;
}
