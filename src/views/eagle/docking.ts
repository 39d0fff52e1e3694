// The docking readouts, and the text that explains why a contact did not capture.

import type { Readout } from '../../hud/readouts.ts';
import { toldApart, type Format } from '../../i18n/format.ts';
import type { Locale } from '../../i18n/locale.ts';
import {
  dockingFigures,
  relativeTo,
  BREAKING_SPEED,
  spaceOf,
  type Figure,
  type Space,
  type DockingFigures,
} from '../../sim/docking/capture.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { eagleWords } from './words.ts';

/** Metres from the port within which these are the readings that matter. */
const NEAR = 400;

/** Null where there is no port near. Each is green while it is within the limit for a capture. */
export function dockingReadouts(locale: Locale, now: Telemetry, space: Space): Readout[] | null {
  const { text, format } = locale;
  const figures = dockingFigures(now, space);
  const gap = now.other ? relativeTo(now.other, now, space).gap : Infinity;
  if (!figures || Math.abs(gap) > NEAR || Math.abs(figures.offAxis.value) > NEAR) return null;
  const words = eagleWords(locale).home.readouts;
  const readout = (
    label: string,
    { value, most, isWithin }: Figure,
    arrows: string,
    decimals: number,
  ): Readout => ({
    label,
    unit: '',
    value:
      (arrows[Number(value > 0)] ?? '') +
      format.number(format.toLengthUnit(Math.abs(value)), Math.abs(value) < 3 ? decimals : 0),
    bar: Math.abs(value) / most,
    state: isWithin ? 'safe' : undefined,
  });
  const { closing, sideways, offAxis } = figures;
  const { range, speed } = eagleWords(locale).eagle.readouts;
  return [
    { label: range, ...format.measureLength(gap, Math.abs(gap) < 10 ? 1 : 0), bar: gap / 150 },
    { ...readout(speed, closing, '←→', 2), unit: `${format.lengthUnit}/s` },
    { ...readout(text.hud.sink, sideways, '↓↑', 2), unit: `${format.lengthUnit}/s` },
    {
      ...readout(offAxis.value > 0 ? words.high : words.low, offAxis, '', 1),
      unit: format.lengthUnit,
    },
  ];
}

/** Each figure of a capture, with its name and its way of being written. */
export function namedFigures(
  locale: Locale,
  figures: DockingFigures,
): (Figure & { label: string; format: (value: number, decimals: number) => string })[] {
  const { format } = locale;
  const finely =
    (write: Format['length']) =>
    (value: number, decimals: number): string =>
      write(value, Math.max(2, decimals));
  const formats = {
    closing: finely(format.speed),
    sideways: finely(format.speed),
    offAxis: finely(format.length),
    offLine: format.degrees,
  };
  return (Object.keys(formats) as (keyof DockingFigures)[]).map((name) => ({
    ...figures[name],
    ...(name !== 'closing' && { value: Math.abs(figures[name].value) }),
    label: eagleWords(locale).home.figures[name],
    format: formats[name],
  }));
}

export function missText(locale: Locale, figures: DockingFigures): string {
  const { tooSlow, tooMuch } = eagleWords(locale).home;
  return namedFigures(locale, figures)
    .filter(({ isWithin }) => !isWithin)
    .map(({ label, value, least, most, format }) =>
      value < least
        ? tooSlow(...toldApart(format, value, least))
        : tooMuch(label, ...toldApart(format, value, most)),
    )
    .join(' ');
}

/** Null where the usual words for that failure will do. */
export function dockingVerdict(locale: Locale, { telemetry, setup }: Flight): string | null {
  const words = locale.text.verdict;
  const port = dockingFigures(telemetry, spaceOf(setup));
  if (!port) return null;
  if (telemetry.reason === 'rammed')
    return `${words.rammed(locale.format.speed(BREAKING_SPEED))} ${missText(locale, port)}`;
  if (telemetry.reason === 'collision') return `${words.collision} ${missText(locale, port)}`;
  return null;
}
