// The description of a subcommand, which drives its parsing, and the --help text made from it.

import type { Arguments } from './arguments.ts';
import { table } from './summary.ts';

export interface Option {
  /** What to call the value in help. An option without one is a switch. */
  value?: string;
  /** Whether it takes NAME=VALUE, once for each name. */
  isKeyed?: boolean;
  help: string;
}

/** A result both as JSON and as text. `--json` picks which is printed. */
export interface Report {
  json: unknown;
  lines: string[];
  exitCode?: number;
}

export interface Subcommand {
  name: string;
  summary: string;
  /** As help shows them: `<needed>`, `[<optional>]` or `<one or more>...`. */
  operands: string[];
  options: Record<string, Option>;
  /** Extra lines for the end of its help. */
  notes?: string[];
  examples: string[];
  run: (given: Arguments) => Report | Promise<Report>;
}

export const JSON_OPTION = { json: { help: 'Print one JSON value and nothing else' } };

export function overview(commands: Subcommand[]): string[] {
  return [
    'Apollo 11, a lunar lander. With no command, it serves the game.',
    '',
    'Usage: apollo11 [<command>] [options]',
    '',
    'Commands:',
    ...table(
      commands.map(({ name, operands, summary }) => [[name, ...operands].join(' '), summary]),
    ),
    '',
    'Options:',
    ...table([
      ['-h, --help', 'Show this, or after a command, its options and examples'],
      ['-v, --version', 'Print the version'],
    ]),
    '',
    'Exit status: 0 when the command did its job (a crash is a result), 1 when verify finds a',
    'mismatch, 2 for bad input.',
  ];
}

export function helpFor(command: Subcommand): string[] {
  const { name, summary, operands, options, notes, examples } = command;
  return [
    `${summary}.`,
    '',
    ['Usage: apollo11', name, ...operands, '[options]'].join(' '),
    '',
    'Options:',
    ...table(
      Object.entries(options).map(([flag, { value = '', help }]) => [`--${flag} ${value}`, help]),
    ),
    ...(notes ? ['', ...notes] : []),
    '',
    'Examples:',
    ...examples.map((example) => `  apollo11 ${name} ${example}`.trimEnd()),
  ];
}
