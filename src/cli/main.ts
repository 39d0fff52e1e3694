#!/usr/bin/env node
// The `apollo11` command: picks a subcommand, runs it, and prints its report or what went wrong.

import { inspect } from 'node:util';
import { didYouMean } from '../experiments/suggest.ts';
import { parseArguments } from './arguments.ts';
import { compareCommand } from './commands/compare.ts';
import { envCommand } from './commands/env.ts';
import { flyCommand } from './commands/fly.ts';
import { missionsCommand } from './commands/missions.ts';
import { playCommand } from './commands/play.ts';
import { siteCommand } from './commands/site.ts';
import { surveyCommand } from './commands/survey.ts';
import { trainCommand } from './commands/train.ts';
import { verifyCommand } from './commands/verify.ts';
import { isBadInput, UsageError } from './errors.ts';
import { helpFor, overview, type Subcommand } from './subcommand.ts';
import { exit, oneLine, print, printable, setUpTerminal } from './terminal.ts';
import manifest from '../../package.json' with { type: 'json' };

const COMMANDS = [
  playCommand,
  missionsCommand,
  siteCommand,
  flyCommand,
  surveyCommand,
  verifyCommand,
  compareCommand,
  trainCommand,
  envCommand,
];
const BAD_INPUT = 2;
/** A bug in this program. Node's usual status of 1 would look like a mismatch. */
const INTERNAL_ERROR = 70;

async function run(args: string[]): Promise<{ lines: string[]; exitCode?: number }> {
  const words = args[0] === 'help' ? [...args.slice(1), '--help'] : args;
  const has = (...flags: string[]): boolean => flags.some((flag) => words.includes(flag));
  const [first = '-'] = words;
  const named = first.startsWith('-') ? null : commandNamed(first);
  if (has('--help', '-h')) return { lines: named ? helpFor(named) : overview(COMMANDS) };
  if (has('--version', '-v')) return { lines: [manifest.version] };

  const command = named ?? playCommand;
  const given = parseArguments(command, named ? words.slice(1) : words);
  const { json, lines, exitCode } = await command.run(given);
  return { lines: given.options.has('json') ? [toJson(json)] : lines.map(printable), exitCode };
}

/** JSON allows some control characters as they are, and a terminal would obey them. */
function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

function commandNamed(name: string): Subcommand {
  const command = COMMANDS.find((each) => each.name === name);
  if (command) return command;
  const names = COMMANDS.map((each) => each.name);
  const hint = didYouMean(name, names);
  throw new UsageError(`Unknown command "${name}".${hint || ' See apollo11 --help.'}`);
}

setUpTerminal();
try {
  const { lines, exitCode = 0 } = await run(process.argv.slice(2));
  if (lines.length > 0) await print(lines);
  exit(exitCode);
} catch (error) {
  if (isBadInput(error)) {
    exit(BAD_INPUT, `apollo11: ${oneLine(error.message)}`);
  } else exit(INTERNAL_ERROR, inspect(error));
}
