// Loads a built-in pilot, or imports the user's own from a file. The user's code is checked at
// every step, so its first mistake is reported with a line number and never reaches the engine.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, parse, dirname, isAbsolute } from 'node:path';
import { pathToFileURL, fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { PILOTS } from '../modes/pilots.ts';
import type { Briefing, Pilot, PilotCommand, Telemetry } from '../sim/telemetry.ts';
import { causeOf, UsageError } from './errors.ts';
import { warn } from './terminal.ts';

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
  return withChecks(name, module.default as (briefing: Briefing) => unknown);
}

function withChecks(name: string, pilot: (briefing: Briefing) => unknown): Pilot {
  return (briefing) => {
    const { seed } = briefing;
    function attempt<Result>(moment: string, action: () => Result): Result {
      try {
        return action();
      } catch (error) {
        const fault =
          error instanceof UsageError
            ? error.message
            : `threw: ${causeOf(error)}${describeLocation(locationOf(error))}`;
        throw new UsageError(`On seed ${seed}, ${moment}, the pilot ${name} ${fault}`);
      }
    }
    const control = attempt('at its briefing', () => asController(pilot(briefing)));
    return (now) => attempt(`at tick ${now.tick}`, () => asCommand(control(copyOf(now))));
  };
}

/** The flight keeps the original. This runs on every step, where structuredClone would be slow. */
function copyOf(now: Telemetry): Telemetry {
  const { done, other, failures } = now;
  return {
    ...now,
    ...(done && { done: [...done] }),
    ...(other && { other: { ...other } }),
    ...(failures && { failures: { ...failures } }),
  };
}

function asController(value: unknown): (telemetry: Telemetry) => unknown {
  if (typeof value === 'function') return value as (telemetry: Telemetry) => unknown;
  throw wrongReturn(value, 'a function of the telemetry');
}

function asCommand(value: unknown): PilotCommand {
  const given = (value ?? {}) as Partial<PilotCommand>;
  const { throttle = NaN, turn = NaN, push = 0, side = 0, plot } = given;
  if ([throttle, turn, push, side].every(Number.isFinite))
    return { throttle, turn, push, side, plot };
  throw wrongReturn(value, '{ throttle, turn } with finite numbers');
}

function wrongReturn(value: unknown, wanted: string): UsageError {
  if (value instanceof Promise) {
    // An unhandled rejection would end the process with a stack trace.
    value.catch(() => {});
    return new UsageError('returned a promise: it must not be async.');
  }
  return new UsageError(`returned ${inspect(value, { depth: 0 })}, not ${wanted}.`);
}

/** What V8 says of a module that is read as CommonJS. */
const MODULE_SYNTAX = /token 'export'|outside a module|top level bodies of modules/;

async function importPilot(path: string): Promise<{ default?: unknown }> {
  // Node's own advice on the kind of a module runs to several lines.
  process.removeAllListeners('warning').on('warning', (warning: NodeJS.ErrnoException) => {
    if (warning.code === 'MODULE_TYPELESS_PACKAGE_JSON') {
      warn(`Node had to guess that the pilot is an ES module: ${renameHint(basename(path))}`);
    } else if (!/load (an|the) ES module/.test(warning.message)) warn(warning.message);
  });
  const url = pathToFileURL(path).href;
  try {
    return (await import(url)) as { default?: unknown };
  } catch (error) {
    throw new UsageError(`The pilot ${path} failed to load: ${describeLoadError(error, url)}`);
  }
}

function describeLoadError(error: unknown, url: string): string {
  const location = locationOf(error);
  if (!(error instanceof SyntaxError)) return causeOf(error) + describeLocation(location);
  // A syntax error has a location in its stack only if the file was read as CommonJS.
  if (location && MODULE_SYNTAX.test(error.message)) {
    return `Node reads ${location.file} as CommonJS here, so ${renameHint(location.file)}`;
  }
  return error.message + describeLocation(location ?? locationOfBadSyntax(url));
}

function renameHint(file: string): string {
  return `name it ${parse(file).name}.mjs.`;
}

interface SourceLocation {
  file: string;
  line: number;
}

/** A stack frame, or the `file:line` that Node puts above a syntax error. */
const STACK_FRAME = /^(?: +at (?:async )?(?:[^/\\]*? \()?)?(.+?):(\d+)(?::\d+\)?)?$/gm;

/** The innermost stack frame that is in the user's code. Only an Error has a stack. */
function locationOf(error: unknown): SourceLocation | undefined {
  return error instanceof Error ? locationIn(error.stack ?? '') : undefined;
}

/** Node prints a syntax error's line only when it crashes on it, so a child process is run. */
function locationOfBadSyntax(moduleUrl: string): SourceLocation | undefined {
  // Asking for an export that is not there stops it before any of the module runs.
  const source = `import { 'no such export' as _ } from ${JSON.stringify(moduleUrl)}`;
  const args = ['--input-type=module', '--eval', source];
  return locationIn(spawnSync(process.execPath, args, { encoding: 'utf8' }).stderr);
}

/** For the end of a message. */
function describeLocation(location: SourceLocation | undefined): string {
  return location ? ` (${location.file}, line ${location.line})` : '';
}

function locationIn(stack: string): SourceLocation | undefined {
  for (const [, source = '', line] of stack.matchAll(STACK_FRAME)) {
    const path = source.startsWith('file:///') ? fileURLToPath(source) : source;
    const isTheirs = isAbsolute(path) && dirname(path) !== import.meta.dirname;
    if (isTheirs && !path.endsWith('[eval1]')) return { file: basename(path), line: Number(line) };
  }
  return undefined;
}
