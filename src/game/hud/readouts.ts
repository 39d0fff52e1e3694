// The panel of four readings at the top right.

import type { Measure } from '../../i18n/format.ts';
import type { Locale } from '../../i18n/locale.ts';
import { clamp } from '../../sim/maths.ts';
import type { Params } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { h, setAttribute, setText } from '../../ui/dom.ts';

export interface Readout extends Measure {
  label: string;
  /** How full its bar is, from 0 to 1. */
  bar: number;
  safe?: boolean;
}

const CELLS = 4;
/** The altitude that fills its bar. */
const FULL_ALTITUDE = 60;

export function createReadouts(): { element: HTMLElement; show(readouts: Readout[]): void } {
  const cells = Array.from({ length: CELLS }, () => {
    const [label, value, bar] = [h('dt'), h('span'), h('i')];
    return { label, value, bar, cell: h('div', '', label, h('dd', '', value, h('u', '', bar))) };
  });
  return {
    element: h('dl', 'readouts', ...cells.map(({ cell }) => cell)),
    show(readouts) {
      cells.forEach((parts, index) => {
        const readout = readouts[index];
        if (!readout) return;
        const { label, unit, value, bar, safe } = readout;
        setText(parts.label, `${label} ${unit}`);
        setText(parts.value, safe === false ? `${value}!` : value);
        setAttribute(parts.cell, 'class', safe === undefined ? null : safe ? 'safe' : 'unsafe');
        parts.bar.style.scale = `${clamp(bar, 0, 1).toFixed(2)} 1`;
      });
    },
  };
}

export function landingReadouts(locale: Locale, now: Telemetry, params: Params): Readout[] {
  const { text } = locale;
  const [altitude, sink, drift] = [altitudeReadout(locale, now), -now.vy, Math.abs(now.vx)];
  return [
    altitude,
    speedReadout(locale, text.hud.sink, now.vy > 0 ? '↑' : '↓', sink, params.maxSink),
    speedReadout(locale, text.hud.drift, now.vx < 0 ? '←' : '→', drift, params.maxDrift),
    fuelReadout(locale, now, params),
  ];
}

export function altitudeReadout({ text, format }: Locale, { altitude }: Telemetry): Readout {
  const measure = format.measureLength(altitude, altitude < 10 ? 1 : 0);
  return { label: text.hud.altitude, ...measure, bar: altitude / FULL_ALTITUDE };
}

export function fuelReadout(
  { text, format }: Locale,
  { fuel }: Telemetry,
  params: Params,
): Readout {
  const readout = { label: text.hud.fuel, unit: '', bar: fuel / 100 };
  if (fuel > params.lowFuel) return { ...readout, value: format.percent(fuel) };
  return { ...readout, value: format.percent(fuel, 1), safe: false };
}

export function deadReadout({ label }: Readout): Readout {
  return { label, unit: '', value: '---', bar: 0 };
}

function speedReadout(
  { format }: Locale,
  label: string,
  arrow: string,
  speed: number,
  limit: number,
): Readout {
  const { value, unit } = format.measureSpeed(Math.abs(speed));
  return { label, unit, value: arrow + value, bar: speed / limit, safe: speed < limit };
}
