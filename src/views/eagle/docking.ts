// The docking readouts, and the text that explains why a contact did not capture.

import type { Readout } from '../../hud/readouts.ts';
import { toldApart } from '../../i18n/format.ts';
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

/** Metres from the port within which these are the readings that matter. */
const NEAR = 400;

/** Null where there is no port near. Each is green while it is within the limit for a capture. */
export function dockingReadouts(
  { text, format }: Locale,
  now: Telemetry,
  space: Space,
): Readout[] | null {
  const figures = dockingFigures(now, space);
  const gap = now.other ? relativeTo(now.other, now, space).gap : Infinity;
  if (!figures || Math.abs(gap) > NEAR || Math.abs(figures.offAxis.value) > NEAR) return null;
  const words = text.home.readouts;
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
  return [
    { label: words.gap, ...format.measureLength(gap, Math.abs(gap) < 10 ? 1 : 0), bar: gap / 150 },
    { ...readout(words.closing, figures.closing, '←→', 2), unit: `${format.lengthUnit}/s` },
    { ...readout(words.sideways, figures.sideways, '↓↑', 2), unit: `${format.lengthUnit}/s` },
    { ...readout(words.offAxis, figures.offAxis, '−+', 1), unit: format.lengthUnit },
  ];
}

export function missText({ text, format }: Locale, figures: DockingFigures): string {
  const formats = {
    closing: format.speed,
    sideways: format.speed,
    offAxis: format.length,
    offLine: format.degrees,
  };
  const names = Object.keys(formats) as (keyof DockingFigures)[];
  const misses = names.flatMap((name) => {
    const { value, least, most, isWithin } = figures[name];
    if (isWithin) return [];

    const finely = (figure: number, decimals: number): string =>
      formats[name](figure, name === 'offLine' ? decimals : Math.max(2, decimals));
    if (name === 'closing' && value < least)
      return text.home.miss.slow(...toldApart(finely, value, least));
    return text.home.miss[name](...toldApart(finely, Math.abs(value), most));
  });
  return misses.join(' ');
}

/** Null where the usual words for that failure will do. */
export function dockingVerdict(locale: Locale, { telemetry, setup }: Flight): string | null {
  const words = locale.text.verdict;
  const port = dockingFigures(telemetry, spaceOf(setup));
  if (!port) return null;
  if (telemetry.reason === 'rammed')
    return `${words.rammed(locale.format.speed(BREAKING_SPEED))} ${missText(locale, port)}`;
  if (telemetry.reason === 'collision') return `${words.collision} ${missText(locale, port)}`;
  return telemetry.reason === 'dry' ? words.dryAloft : null;
}
