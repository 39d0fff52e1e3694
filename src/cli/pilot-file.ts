// A pilot by name or from a file. Someone's own code is checked at every step, so that its first
// slip is named, and never reaches the engine.

import { existsSync } from 'node:fs';
import { inspect } from 'node:util';
import { PILOTS } from '../modes/pilots.ts';
import type { Command } from '../sim/command.ts';
import type { Briefing, Pilot, Telemetry } from '../sim/telemetry.ts';
import { describePlace, placeOf } from './error-place.ts';
import { causeOf, UsageError } from './errors.ts';
import { importPilot } from './pilot-module.ts';

export function isBuiltIn(name: string): name is keyof typeof PILOTS {
  return Object.hasOwn(PILOTS, name);
}

export async function loadPilot(name: string): Promise<Pilot> {
  if (isBuiltIn(name)) return PILOTS[name];
  if (!existsSync(name)) {
    const builtIn = Object.keys(PILOTS).join(', ');
    throw new UsageError(
      `Unknown pilot "${name}": it is not one of ${builtIn}, and no such file exists.`,
    );
  }
  const module = await importPilot(name);
  if (typeof module.default !== 'function') {
    throw new UsageError(
      `The pilot ${name} needs a default export: (briefing) => (telemetry) => command.`,
    );
  }
  return supervised(name, module.default as (briefing: Briefing) => unknown);
}

function supervised(name: string, pilot: (briefing: Briefing) => unknown): Pilot {
  return (briefing) => {
    const { seed } = briefing;
    function attempt<Result>(moment: string, action: () => Result): Result {
      try {
        return action();
      } catch (error) {
        const fault =
          error instanceof UsageError
            ? error.message
            : `threw: ${causeOf(error)}${describePlace(placeOf(error))}`;
        throw new UsageError(`On seed ${seed}, ${moment}, the pilot ${name} ${fault}`);
      }
    }
    const control = attempt('at its briefing', () => asController(pilot(briefing)));
    return (now) => attempt(`at tick ${now.tick}`, () => asCommand(control(copyOf(now))));
  };
}

/** The flight keeps the original. This runs on every step, where structuredClone would be slow. */
function copyOf(now: Telemetry): Telemetry {
  const { done, other } = now;
  return { ...now, ...(done && { done: [...done] }), ...(other && { other: { ...other } }) };
}

function asController(value: unknown): (telemetry: Telemetry) => unknown {
  if (typeof value === 'function') return value as (telemetry: Telemetry) => unknown;
  throw wrongReturn(value, 'a function of the telemetry');
}

function asCommand(value: unknown): Command {
  const { throttle = NaN, turn = NaN, push = 0, side = 0 } = (value ?? {}) as Partial<Command>;
  if ([throttle, turn, push, side].every(Number.isFinite)) return { throttle, turn, push, side };
  throw wrongReturn(value, '{ throttle, turn } with finite numbers');
}

function wrongReturn(value: unknown, wanted: string): UsageError {
  if (value instanceof Promise) {
    // Left unheard, its rejection would end the process with a stack trace.
    value.catch(() => {});
    return new UsageError('returned a promise: it must not be async.');
  }
  return new UsageError(`returned ${inspect(value, { depth: 0 })}, not ${wanted}.`);
}
