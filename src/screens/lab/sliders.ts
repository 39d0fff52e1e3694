// A slider for each parameter of the engine.

import type { Overrides } from '../../experiments/overrides.ts';
import type { Locale } from '../../i18n/locale.ts';
import { DEFAULT_PARAMS, type ParamName } from '../../sim/params.ts';
import { slider } from '../../ui/slider.ts';
import { labWords } from './words.ts';

/** The range of each parameter worth exploring, which is less than the engine accepts, and its unit. */
const RANGES: Record<ParamName, [min: number, max: number, step: number, unit?: string]> = {
  gravity: [0.2, 4, 0.01, '\u00a0m/s²'],
  enginePower: [0.5, 8, 0.01, '\u00a0m/s²'],
  fuelRate: [0, 5, 0.05, '%/s'],
  propellantShare: [0, 0.9, 0.01],
  throttleSlew: [0.2, 10, 0.1, '/s'],
  turnRate: [10, 240, 0.01, '°/s'],
  maxTilt: [0, 180, 1, '°'],
  maxSink: [0.5, 8, 0.1, '\u00a0m/s'],
  maxDrift: [0.2, 5, 0.1, '\u00a0m/s'],
  maxLandingTilt: [1, 30, 1, '°'],
  maxSlope: [1, 30, 1, '°'],
  footGap: [0, 2, 0.1, '\u00a0m'],
  padsRequired: [0, 1, 1],
  turnInertia: [0, 4, 0.1, '\u00a0s'],
  leftTurnShare: [0.1, 1, 0.05],
  fuelLeak: [0, 4, 0.05, '%/s'],
  minThrottle: [0, 0.5, 0.01],
  maxPartThrottle: [0.5, 1, 0.01],
  radius: [0, 2_000_000, 100_000, '\u00a0m'],
  lowFuel: [0, 50, 1, '%'],
  probeLength: [0, 5, 0.01, '\u00a0m'],
  lowGate: [0, 200, 1, '\u00a0m'],
};

/** The five that change a landing most. */
export const MAIN: ParamName[] = ['gravity', 'enginePower', 'fuelRate', 'turnRate', 'maxSink'];
export const OTHERS = (Object.keys(RANGES) as ParamName[]).filter((name) => !MAIN.includes(name));

/** Changes `overrides` in place, keeping in it only the values that differ from the defaults. */
export function parameterSliders(
  locale: Locale,
  names: ParamName[],
  overrides: Overrides,
  onChange: () => void,
): HTMLElement[] {
  const { text, format } = locale;
  return names.map((name) => {
    const [min, max, step, unit = ''] = RANGES[name];
    const standard = DEFAULT_PARAMS[name];
    return slider({
      label: labWords(locale).parameters[name],
      reset: { label: text.reset, to: standard },
      range: { min, max, step },
      value: overrides[name] ?? standard,
      inWords: (value) => format.number(value, step < 0.1 ? 2 : step < 1 ? 1 : 0) + unit,
      onChange(value) {
        if (value === standard) delete overrides[name];
        else overrides[name] = value;
        onChange();
      },
    });
  });
}
