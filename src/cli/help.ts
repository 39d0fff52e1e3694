// The text of --help, made from the subcommands' own descriptions.

import type { Subcommand } from './subcommand.ts';
import { table } from './wording.ts';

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

export function helpFor({
  name,
  summary,
  operands,
  options,
  notes,
  examples,
}: Subcommand): string[] {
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
