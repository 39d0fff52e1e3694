// Numbers, measures and dates, in the player's language and units.

import { language } from './text.ts';

const FEET_PER_METRE = 3.28084;
const METRES_PER_MILE = 1609.344;
/** From here up, a distance reads better in kilometres or miles. */
const FAR = 10_000;

export interface Measure {
  value: string;
  unit: string;
}

const formats = new Map<string, Intl.NumberFormat>();
let inFeet = false;

export function useFeet(feet: boolean): void {
  inFeet = feet;
}

export function number(value: number, decimals = 0): string {
  // Making a format is slow, and the HUD asks many times a second.
  const key = language + decimals;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      signDisplay: 'negative',
    });
  formats.set(key, format);
  return format.format(value);
}

export function toLengthUnit(metres: number): number {
  return inFeet ? metres * FEET_PER_METRE : metres;
}

export function lengthUnit(): string {
  return inFeet ? 'ft' : 'm';
}

export function measureLength(metres: number, decimals = 0): Measure {
  if (Math.abs(metres) < FAR) {
    return { value: number(toLengthUnit(metres), decimals), unit: lengthUnit() };
  }
  const far = metres / (inFeet ? METRES_PER_MILE : 1000);
  return { value: number(far, Math.abs(far) < 100 ? 1 : 0), unit: inFeet ? 'mi' : 'km' };
}

export function measureSpeed(metresPerSecond: number, decimals = 1): Measure {
  const value = toLengthUnit(metresPerSecond);
  return { value: number(value, Math.abs(value) < 100 ? decimals : 0), unit: `${lengthUnit()}/s` };
}

function inWords({ value, unit }: Measure): string {
  return `${value}\u00a0${unit}`;
}

export function length(metres: number, decimals = 0): string {
  return inWords(measureLength(metres, decimals));
}

export function speed(metresPerSecond: number, decimals = 1): string {
  return inWords(measureSpeed(metresPerSecond, decimals));
}

export function degrees(angle: number, decimals = 1): string {
  return `${number(angle, decimals)}°`;
}

export function percent(value: number, decimals = 0): string {
  return `${number(value, decimals)}%`;
}

/** Minutes and seconds. */
export function clock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${number(Math.floor(whole / 60))}:${String(whole % 60).padStart(2, '0')}`;
}

export function date(epochMs: number, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language, options).format(epochMs);
}
