// The row of readings along the top.

import { cueFor, latestFailure, type Cue } from '../coach/cue.ts';
import { depthOf, FAST, headroomOf, isSprint } from '../coach/obstacles.ts';
import type { Measure } from '../i18n/format.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Flight } from '../sim/flight.ts';
import { worldAt } from '../sim/forecast.ts';
import { clamp, magnitude } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { h, setAttribute, setShown, setText } from '../ui/dom.ts';

export interface Readout extends Measure {
  label: string;
  /** How full its bar is, from 0 to 1. */
  bar: number;
  /** Green for within the gear's limit, and amber only when the player must act now. */
  state?: 'safe' | 'urgent' | undefined;
}

const MOST_CELLS = 5;
/** The altitude that fills its bar. */
const FULL_ALTITUDE = 60;
/** The speed that fills its bar. */
const FULL_SPEED = 25;
const LAST_SECONDS = 15;

export function createReadouts(): { element: HTMLElement; show(readouts: Readout[]): void } {
  const cells = Array.from({ length: MOST_CELLS }, () => {
    const [label, value, bar] = [h('dt'), h('span'), h('i')];
    return { label, value, bar, cell: h('div', '', label, h('dd', '', value, h('u', '', bar))) };
  });
  return {
    element: h('dl', 'readouts cover', ...cells.map(({ cell }) => cell)),
    show(readouts) {
      cells.forEach((parts, index) => {
        const readout = readouts[index];
        setShown(parts.cell, readout !== undefined);
        if (!readout) return;
        const { label, unit, value, bar, state } = readout;
        setText(parts.label, `${label} ${unit}`);
        setText(parts.value, state === 'urgent' ? `${value}!` : value);
        setAttribute(parts.cell, 'class', state === 'urgent' ? 'unsafe' : (state ?? null));
        parts.bar.style.scale = `${clamp(bar, 0, 1).toFixed(2)} 1`;
      });
    },
  };
}

/** In a replay. It has no clock among these, so a failure takes that place. */
export function landingReadouts(locale: Locale, now: Telemetry, flight: Flight): Readout[] {
  const { hud, failures } = locale.text;
  const isAloft = now.status === 'flying' && now.tick > 0 && now.altitude > 0;
  const cue = isAloft ? cueFor(worldAt(flight, now), now) : null;
  const readouts = flyingReadouts(locale, now, flight, cue);
  const failed = latestFailure(now);
  if (!failed) return readouts;
  const value = failures[failed].name;
  return [...readouts, { label: hud.alarm, unit: '', value, bar: 0, state: 'urgent' }];
}

/** Always four, which with a clock is all that a small phone has room for. ROOF and SPEED take turns with others. */
export function flyingReadouts(
  locale: Locale,
  now: Telemetry,
  flight: Flight,
  cue: Cue | null,
): Readout[] {
  const { hud } = locale.text;
  const { maxSink, maxDrift } = flight.setup.params;
  const sink = speedReadout(locale, hud.sink, now.vy > 0 ? '↑' : '↓', -now.vy, maxSink);
  const drift = speedReadout(locale, hud.drift, now.vx < 0 ? '←' : '→', Math.abs(now.vx), maxDrift);
  if (cue === 'burn' || cue === 'burn-briefly' || cue === 'doomed') sink.state = 'urgent';
  if (cue === 'drift') drift.state = 'urgent';
  const roof = headroomOf(flight, now);
  const depth = depthOf(flight, now);
  const gap = altitudeReadout(locale, { ...now, altitude: Math.min(roof, depth) });
  const isSprinting = isSprint(flight.setup) && Math.abs(now.vx) >= FAST;
  return [
    roof < depth ? { ...gap, label: hud.roof, state: urgentIf(cue === 'roof') } : gap,
    sink,
    isSprinting ? paceReadout(locale, now, cue === 'brake' || cue === 'wall') : drift,
    fuelReadout(locale, now, flight.setup),
  ];
}

const urgentIf = (isUrgent: boolean): Readout['state'] => (isUrgent ? 'urgent' : undefined);

function paceReadout({ text, format }: Locale, { vx, vy }: Telemetry, isUrgent: boolean): Readout {
  const speed = magnitude(vx, vy);
  return {
    label: text.hud.speed,
    ...format.measureSpeed(speed),
    bar: speed / FULL_SPEED,
    state: urgentIf(isUrgent),
  };
}

export function altitudeReadout({ text, format }: Locale, { altitude }: Telemetry): Readout {
  const measure = format.measureLength(altitude, altitude < 10 ? 1 : 0);
  return { label: text.hud.altitude, ...measure, bar: altitude / FULL_ALTITUDE };
}

export function fuelReadout(
  { text, format }: Locale,
  { fuel }: Telemetry,
  { params, start }: Setup,
): Readout {
  const readout = { label: text.hud.fuel, unit: '%', bar: fuel / 100 };
  if (fuel > params.lowFuel) return { ...readout, value: format.number(fuel) };
  // A tank that began low is the mission's point, and no news until half of it has gone.
  return { ...readout, value: format.number(fuel, 1), state: urgentIf(fuel < start.fuel / 2) };
}

/** It counts up, as every time to beat does. Its bar is full at the deadline, or else at that time. */
export function clockReadout(
  { text, format }: Locale,
  { time }: Telemetry,
  toBeat?: number | null,
  deadline?: number,
): Readout {
  return {
    label: text.hud.time,
    unit: deadline === undefined ? '' : `/${format.number(deadline)}`,
    value: format.number(time, time < 100 ? 1 : 0),
    bar: time / (deadline ?? toBeat ?? Infinity),
    state: urgentIf(time > (deadline ?? Infinity) - LAST_SECONDS),
  };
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
  return {
    label,
    unit,
    value: arrow + value,
    bar: speed / limit,
    state: speed < limit ? 'safe' : undefined,
  };
}
