// How a flight ended, in words and numbers.

import { toldApart } from '../../i18n/format.ts';
import { missText } from '../../i18n/docking.ts';
import type { Locale, Text } from '../../i18n/locale.ts';
import { modeOf } from '../../modes/modes.ts';
import { timeOf } from '../../rules/marks.ts';
import { SOFT_SINK } from '../../rules/stars.ts';
import { BREAKING_SPEED, dockingFigures } from '../../sim/docking.ts';
import type { Flight } from '../../sim/flight.ts';
import { shortestWay } from '../../sim/maths.ts';
import { isWreck, stanceOf } from '../../sim/verdict.ts';
import type { Outcome } from './report.ts';

export function headline(text: Text, { setup, telemetry: { status, reason } }: Flight): string {
  const words = text.result.headline;
  if (status === 'landed' && setup.other) return words.docked;
  if (status === 'landed' && setup.goals) return words.finished;
  if (status !== 'crashed') return words[status];
  if (reason && reason in words) return words[reason as keyof typeof words];
  return isWreck(reason) ? words.crashed : words.missed;
}

/** The figures that decided it. */
export function verdict(locale: Locale, flight: Flight): string {
  const { text, format } = locale;
  const { degrees, length, speed } = format;
  const words = text.verdict;
  const { params } = flight.setup;
  const { status, reason } = flight.telemetry;
  const { vx, vy, angle } = flight.touchdown ?? flight.telemetry;
  const stance = stanceOf(flight, flight.motion);
  const port = dockingFigures(flight.telemetry, { ...flight.setup, width: flight.terrain.width });
  if (port && reason === 'rammed')
    return `${words.rammed(speed(BREAKING_SPEED))} ${missText(locale, port)}`;
  if (port && reason === 'collision') return `${words.collision} ${missText(locale, port)}`;
  if (port && reason === 'dry') return words.dryAloft;
  switch (reason) {
    case null:
      return status === 'landed'
        ? words.landed(toldApart(speed, -vy, SOFT_SINK)[0], speed(Math.abs(vx)))
        : words.timeUp;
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
      return words.rammed(speed(BREAKING_SPEED));
    default:
      return words[reason];
  }
}

/** Points lead only where they are chased. Elsewhere a landing goes by its time, if it is flown for time. */
export function figureOf({ format }: Locale, { flight, score, marks }: Outcome): string {
  const time = timeOf(flight);
  if (time === null) return '';
  if (modeOf(flight.setup.mission).chases === 'points') return format.number(score.total);
  return marks ? format.seconds(time) : '';
}

/** One line, for sharing. */
export function outcomeLine(locale: Locale, { flight, score, recording, custom }: Outcome): string {
  const { text, format } = locale;
  const time = timeOf(flight);
  const hasPoints = modeOf(flight.setup.mission).chases === 'points';
  const figure = hasPoints
    ? text.result.points(format.number(score.total))
    : (flight.other ? format.clock : format.seconds)(time ?? 0);
  const detail = time === null ? verdict(locale, flight) : figure;
  return [headline(text, flight), detail, ...labelsOf(text, { ...recording, custom })].join(' · ');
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
