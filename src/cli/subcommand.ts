// What a subcommand is. Parsing, help and output are all driven by this one description.

import type { Arguments } from './arguments.ts';

export interface Option {
  /** What to call the value in help. An option without one is a switch. */
  value?: string;
  /** Whether it takes NAME=VALUE, once for each name. */
  isKeyed?: boolean;
  help: string;
}

/** One outcome, told both ways. `--json` picks which is printed. */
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
  /** More for the end of its help. */
  notes?: string[];
  examples: string[];
  run: (given: Arguments) => Report | Promise<Report>;
}

export const JSON_OPTION = { json: { help: 'Print one JSON value and nothing else' } };
