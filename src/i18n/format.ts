// Numbers, measures and dates, in the player's language and units.

const FEET_PER_METRE = 3.28084;
const METRES_PER_MILE = 1609.344;
/** From here up, a distance reads better in kilometres or miles. */
const FAR = 10_000;

export interface Measure {
  value: string;
  unit: string;
}

/** Each takes metres, seconds or degrees. */
export interface Format {
  number: (value: number, decimals?: number) => string;
  percent: (value: number, decimals?: number) => string;
  degrees: (angle: number, decimals?: number) => string;
  length: (metres: number, decimals?: number) => string;
  speed: (metresPerSecond: number, decimals?: number) => string;
  /** These two keep the unit apart, for an instrument. */
  measureLength: (metres: number, decimals?: number) => Measure;
  measureSpeed: (metresPerSecond: number, decimals?: number) => Measure;
  lengthUnit: string;
  toLengthUnit: (metres: number) => number;
  /** Minutes and seconds, after the hours if there are any. */
  clock: (seconds: number) => string;
  /** To a hundredth, as a landing is timed. */
  seconds: (seconds: number) => string;
  /** The UTC date at a time. */
  day: (time: number) => string;
  date: (time: number, options: Intl.DateTimeFormatOptions) => string;
}

export function createFormat(language: string, units: 'metres' | 'feet'): Format {
  const inFeet = units === 'feet';
  const lengthUnit = inFeet ? 'ft' : 'm';
  const toLengthUnit = (metres: number): number => (inFeet ? metres * FEET_PER_METRE : metres);
  // Making a number format is slow, and the HUD asks many times a second.
  const byDecimals: Intl.NumberFormat[] = [];

  function number(value: number, decimals = 0): string {
    byDecimals[decimals] ??= new Intl.NumberFormat(language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      signDisplay: 'negative',
    });
    return byDecimals[decimals].format(value);
  }

  function measureLength(metres: number, decimals = 0): Measure {
    if (Math.abs(metres) < FAR) {
      return { value: number(toLengthUnit(metres), decimals), unit: lengthUnit };
    }
    const far = metres / (inFeet ? METRES_PER_MILE : 1000);
    return { value: number(far, Math.abs(far) < 100 ? 1 : 0), unit: inFeet ? 'mi' : 'km' };
  }

  function measureSpeed(metresPerSecond: number, decimals = 1): Measure {
    const value = toLengthUnit(metresPerSecond);
    return { value: number(value, Math.abs(value) < 100 ? decimals : 0), unit: `${lengthUnit}/s` };
  }

  return {
    number,
    percent: (value, decimals) => `${number(value, decimals)}%`,
    degrees: (angle, decimals = 1) => `${number(angle, decimals)}°`,
    length: (metres, decimals) => inWords(measureLength(metres, decimals)),
    speed: (metresPerSecond, decimals) => inWords(measureSpeed(metresPerSecond, decimals)),
    measureLength,
    measureSpeed,
    lengthUnit,
    toLengthUnit,
    clock(seconds) {
      const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
      const lead = hours > 0 ? `${number(hours)}:${twoDigits(minutes)}` : minutes;
      return `${lead}:${twoDigits(Math.floor(seconds) % 60)}`;
    },
    seconds: (seconds) => `${number(seconds, 2)}\u00a0s`,
    day: (time) =>
      new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(time),
    date: (time, options) => new Intl.DateTimeFormat(language, options).format(time),
  };
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

function inWords({ value, unit }: Measure): string {
  return `${value}\u00a0${unit}`;
}

/** "2.5 is over 2.5" would look unfair, so a near miss gets a second decimal, rounded away from the limit. */
export function toldApart(
  format: (value: number, decimals: number) => string,
  value: number,
  limit: number,
): [string, string] {
  const isAlike = (decimals: number): boolean =>
    format(value, decimals) === format(limit, decimals);
  if (!isAlike(1)) return [format(value, 1), format(limit, 1)];
  const apart = limit + (value < limit ? -0.01 : 0.01);
  return [format(isAlike(2) ? apart : value, 2), format(limit, 2)];
}

/** A file's name or an address may hold marks that would turn the sentence around it right to left. */
export function withoutBidiControls(sentence: string): string {
  return sentence.replace(/\p{Bidi_Control}/gu, '');
}
