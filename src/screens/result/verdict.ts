// How a flight ended, in words and numbers.

import { hasFallenDry } from '../../coach/advice.ts';
import { hasHitHillside } from '../../coach/cue.ts';
import { hasHitRoof, hasOvershot } from '../../coach/sprint-advice.ts';
import { toldApart } from '../../i18n/format.ts';
import type { Locale, Text } from '../../i18n/locale.ts';
import { modeOf } from '../../modes/modes.ts';
import { SOFT_SINK } from '../../scoring/stars.ts';
import { timeOf } from '../../scoring/targets.ts';
import type { Flight } from '../../sim/flight.ts';
import { shortestWay } from '../../sim/maths.ts';
import { isWreck, stanceOf } from '../../sim/verdict.ts';
import type { Summary } from './report.ts';

type Ended = Pick<Summary, 'flight' | 'view'>;

export function headline(locale: Locale, { flight, view }: Ended): string {
  const own = view.headline?.(locale, flight);
  if (own) return own;
  const { setup, telemetry } = flight;
  const { status, reason } = telemetry;
  const words = locale.text.result.headline;
  if (status === 'landed' && setup.goals) return words.finished;
  if (status !== 'crashed') return words[status];
  if (reason && reason in words) return words[reason as keyof typeof words];
  return isWreck(reason) ? words.crashed : words.missed;
}

/** The figures that decided it. */
export function verdict(locale: Locale, { flight, view }: Ended): string {
  const own = view.verdict?.(locale, flight);
  if (own) return own;
  const { text, format } = locale;
  const { degrees, length, speed } = format;
  const words = text.verdict;
  const { params } = flight.setup;
  const { status, reason } = flight.telemetry;
  const { vx, vy, angle } = flight.touchdown ?? flight.telemetry;
  const stance = stanceOf(flight, flight.motion);
  // The gear's limit is no news where something else was the cause.
  if (hasFallenDry(flight) || hasHitHillside(flight) || hasOvershot(flight))
    return causeOf(locale, { flight });
  const sink = -vy > SOFT_SINK ? toldApart(speed, -vy, SOFT_SINK)[0] : speed(-vy);
  const overLimit = (name: string, ...figures: Parameters<typeof toldApart>): string =>
    words.overLimit(name, ...toldApart(...figures));
  switch (reason) {
    case null:
      return status === 'landed' ? words.landed(sink, speed(Math.abs(vx))) : '';
    case 'sink':
      return overLimit(text.debrief.sink, speed, -vy, params.maxSink);
    case 'drift':
      return overLimit(text.debrief.drift, speed, Math.abs(vx), params.maxDrift);
    case 'tilt':
      return overLimit(text.debrief.tilt, degrees, Math.abs(angle), params.maxLandingTilt);
    case 'slope':
      return overLimit(words.slope, degrees, stance.slope, params.maxSlope);
    case 'footing':
      return overLimit(words.footing, length, stance.footGap, params.footGap);
    case 'off-pad':
      return words.offPad(length(padMiss(flight), 1));
    case 'escaped':
    case 'stranded':
    case 'fell-back':
    case 'adrift':
      return words[reason];
    default:
      return causeOf(locale, { flight });
  }
}

/** What went wrong, in a word or two. Empty where the headline has said it. */
export function causeOf({ text }: Locale, { flight }: Pick<Summary, 'flight'>): string {
  const causes: Record<string, string | undefined> = text.result.causes;
  if (hasFallenDry(flight)) return text.result.headline.dry;
  if (hasHitRoof(flight)) return text.result.causes.roof;
  if (hasOvershot(flight)) return text.result.causes.overshot;
  return causes[hasHitHillside(flight) ? 'hillside' : (flight.telemetry.reason ?? '')] ?? '';
}

/** One line, for sharing. */
export function outcomeLine(locale: Locale, summary: Summary): string {
  const { flight, view, score, recording, custom } = summary;
  const { text, format } = locale;
  const time = timeOf(flight);
  const hasPoints = modeOf(flight.setup.mission).chases === 'points';
  const figure = hasPoints
    ? text.result.points(format.number(score.total))
    : (view.endsInSpace ? format.clock : format.seconds)(time ?? 0);
  const detail = time === null ? verdict(locale, summary) : figure;
  const parts = [headline(locale, summary), detail, ...labelsOf(text, { ...recording, custom })];
  return parts.filter(Boolean).join(' · ');
}

export function labelsOf(
  text: Text,
  { assisted, custom }: { assisted: boolean; custom: boolean },
): string[] {
  return [...(assisted ? [text.result.assisted] : []), ...(custom ? [text.result.custom] : [])];
}

/** How much further the lander had to go to have both feet on the nearest pad. */
function padMiss({ terrain, vehicle, telemetry }: Flight): number {
  const misses = terrain.pads.map(
    (pad) =>
      Math.abs(shortestWay(pad.x, telemetry.x, terrain.width)) + vehicle.span / 2 - pad.width / 2,
  );
  return Math.max(0.1, Math.min(terrain.width / 2, ...misses));
}
