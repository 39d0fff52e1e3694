// Changes to a mission's setup, by name: `--set` on the command line, and the lab's sliders.

import { conflictIn, PARAM_RANGES, START_RANGES, type Range } from '../sim/limits.ts';
import type { ParamName } from '../sim/params.ts';
import type { Setup, Start } from '../sim/setup.ts';
import { didYouMean } from './suggest.ts';

/** By the name of a parameter, or `start.` and the name of a starting value. */
export type Overrides = Record<string, number>;

export class OverrideError extends Error {
  override readonly name = 'OverrideError';
}

const START = 'start.';
/** Number() would also take an empty text, "0x10" and "Infinity". */
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const OVERRIDE_RANGES: ReadonlyMap<string, Range> = new Map([
  ...Object.entries(PARAM_RANGES),
  ...Object.entries(START_RANGES).map(([name, range]) => [START + name, range] as const),
]);

/** Reads texts like `gravity=1.62`. Of two with one name, the later counts. */
export function parseOverrides(texts: readonly string[]): Overrides {
  const overrides: Overrides = {};
  for (const text of texts) {
    const [name = '', value, extra] = text.split('=').map((part) => part.trim());
    if (value === undefined || extra !== undefined) {
      throw new OverrideError(`A setting is name=value, such as gravity=1.62, not "${text}".`);
    }
    checkOverride(name, DECIMAL.test(value) ? Number(value) : NaN, `"${value}"`);
    overrides[name] = Number(value);
  }
  return overrides;
}

/** A changed copy of the setup. Throws an OverrideError if the engine could not fly it. */
export function applyOverrides(setup: Setup, overrides: Overrides): Setup {
  const params = { ...setup.params };
  const start = { ...setup.start };
  for (const [name, value] of Object.entries(overrides)) {
    checkOverride(name, value, String(value));
    if (name.startsWith(START)) start[name.slice(START.length) as keyof Start] = value;
    else params[name as ParamName] = value;
  }

  const conflict = conflictIn(params);
  if (conflict) throw new OverrideError(`${conflict}.`);
  return { ...setup, params, start };
}

/** The flags that give the same changes on the command line, to a seed and a leg. */
export function formatFlags(overrides: Overrides, { seed, leg } = { seed: 1, leg: 1 }): string {
  return [
    ...(seed === 1 ? [] : [`--seed ${seed}`]),
    ...(leg === 1 ? [] : [`--leg ${leg}`]),
    ...Object.entries(overrides).map(([name, value]) => `--set ${name}=${value}`),
  ].join(' ');
}

/** A later leg of a run began on the fuel that was left, which its seed and number do not give. */
export function withFuelOf({ start: { fuel } }: Setup, overrides: Overrides): Overrides {
  return fuel === 100 ? overrides : { [`${START}fuel`]: fuel, ...overrides };
}

function checkOverride(name: string, value: number, asGiven: string): void {
  const range = OVERRIDE_RANGES.get(name);
  if (!range) {
    throw new OverrideError(
      `Unknown setting "${name}".${didYouMean(name, [...OVERRIDE_RANGES.keys()])}`,
    );
  }
  const [low, high] = range;
  if (!(value >= low && value <= high)) {
    throw new OverrideError(`${name} must be a number from ${low} to ${high}, not ${asGiven}.`);
  }
}
