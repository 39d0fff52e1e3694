// The readings that a docking depends on.

import type { Locale } from '../../i18n/locale.ts';
import { dockingFigures, relativeTo, type Figure, type Space } from '../../sim/docking.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Readout } from './readouts.ts';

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
