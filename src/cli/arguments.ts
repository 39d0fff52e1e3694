// The words after a subcommand's name, checked against its description.

import { parseArgs } from 'node:util';
import { looksLikeLink } from '../replay/link-envelope.ts';
import { didYouMean } from '../rules/suggest.ts';
import type { Range } from '../sim/limits.ts';
import { UsageError } from './errors.ts';
import type { Subcommand } from './subcommand.ts';
import { warn } from './terminal.ts';

export interface Arguments {
  operands: string[];
  /** Each option given, with all its values in order. A switch has none. */
  options: Map<string, string[]>;
}

export function parseArguments(command: Subcommand, args: string[]): Arguments {
  const types = Object.entries(command.options).map(
    ([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const,
  );
  // Node's strict mode would do the checks below, but its messages run to several lines.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });

  const options = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    checkOption(command, token);
    const values = options.get(token.name) ?? [];
    options.set(token.name, token.value === undefined ? values : [...values, token.value]);
  }
  const operands = checkOperands(command, positionals);
  for (const [name, values] of options) warnOfRepeats(command, name, values);
  return { operands, options };
}

/** Of an option given twice, the later value counts. */
export function textOption({ options }: Arguments, name: string): string | undefined {
  return options.get(name)?.at(-1);
}

export function numberOption(
  given: Arguments,
  name: string,
  [low, high]: Range,
  kind: 'number' | 'whole number' = 'whole number',
): number | undefined {
  const text = textOption(given, name);
  if (text === undefined) return undefined;
  const value = Number(text);
  const isOfKind = /\d/.test(text) && (kind === 'number' || Number.isInteger(value));
  if (isOfKind && value >= low && value <= high) return value;
  throw new UsageError(`--${name} must be a ${kind} from ${low} to ${high}, not "${text}".`);
}

function checkOption(
  command: Subcommand,
  { name, rawName, value }: { name: string; rawName: string; value?: string },
): void {
  const names = Object.keys(command.options);
  if (!names.includes(name)) {
    const hint = didYouMean(
      rawName,
      names.map((each) => `--${each}`),
    );
    throw new UsageError(`${command.name} has no option ${rawName}.${hint || seeHelp(command)}`);
  }
  const wanted = command.options[name]?.value;
  if (wanted && (!value || value.startsWith('--'))) {
    throw new UsageError(`${rawName} needs a value: ${rawName} ${wanted}.`);
  }
  if (!wanted && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
}

function warnOfRepeats(command: Subcommand, name: string, values: string[]): void {
  const settingOf = (value: string): string =>
    command.options[name]?.isKeyed ? `--${name} ${value.split('=')[0]}` : `--${name}`;
  const settings = values.map(settingOf);
  for (const setting of new Set(settings)) {
    const last = settings.lastIndexOf(setting);
    if (last === settings.indexOf(setting)) continue;
    warn(`${setting} is given more than once. The last counts: ${values[last]}.`);
  }
}

function checkOperands(command: Subcommand, words: string[]): string[] {
  const missing = command.operands[words.length];
  if (missing?.startsWith('<')) {
    throw new UsageError(`${command.name} needs ${missing}.${seeHelp(command)}`);
  }
  const extra = words[command.operands.length];
  if (extra === undefined) return words;
  // A link that was pasted with spaces in it, and no quotes around it, arrives in pieces.
  if (command.operands.length === 1 && looksLikeLink(words.join(''))) return [words.join('')];
  throw new UsageError(`${command.name} did not expect "${extra}".${seeHelp(command)}`);
}

function seeHelp({ name }: Subcommand): string {
  return ` See apollo11 ${name} --help.`;
}
