// How a flight ended, in words and numbers.

import { hasFallenDry } from '../../coach/advice.ts';
import { hasHitHillside } from '../../coach/cue.ts';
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
  if (hasFallenDry(flight)) return words.fellDry;
  if (hasHitHillside(flight)) return words.hillside;
  const sink = -vy > SOFT_SINK ? toldApart(speed, -vy, SOFT_SINK)[0] : speed(-vy);
  switch (reason) {
    case null:
      return status === 'landed' ? words.landed(sink, speed(Math.abs(vx))) : words.timeUp;
    case 'sink':
      return words.sink(...toldApart(speed, -vy, params.maxSink));
    case 'drift':
      return words.drift(...toldApart(speed, Math.abs(vx), params.maxDrift));
    case 'tilt':
      return words.tilt(...toldApart(degrees, Math.abs(angle), params.maxLandingTilt));
    case 'slope':
      return words.slope(...toldApart(degrees, stance.slope, params.maxSlope));
    case 'footing':
      return words.footing(...toldApart(length, stance.footGap, params.footGap));
    case 'off-pad':
      return words.offPad(length(padMiss(flight), 1));
    case 'rammed':
      return '';
    default:
      return words[reason];
  }
}

/** Points lead only where they are chased. Elsewhere a landing goes by its time, if it is flown for time. */
export function figureOf({ format }: Locale, { flight, score, targets }: Summary): string {
  const time = timeOf(flight);
  if (time === null) return '';
  if (modeOf(flight.setup.mission).chases === 'points') return format.number(score.total);
  return targets ? format.seconds(time) : '';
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
  return [headline(locale, summary), detail, ...labelsOf(text, { ...recording, custom })].join(
    ' · ',
  );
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
