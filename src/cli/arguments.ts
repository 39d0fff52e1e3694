// Parses and validates a subcommand's options and operands.

import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { didYouMean } from '../experiments/suggest.ts';
import { looksLikeLink } from '../replay/link-container.ts';
import type { Range } from '../sim/limits.ts';
import { looksLikeSiteLink } from '../sites/link.ts';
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

/** If an option is given twice, the later value counts. */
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
    const flags = names.map((each) => `--${each}`);
    const hint = didYouMean(rawName, flags);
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
  if (command.operands.length === 1 && isOneLink(words)) return [words.join('')];
  if (command.operands.at(-1)?.endsWith('...')) return words;
  throw new UsageError(`${command.name} did not expect "${extra}".${seeHelp(command)}`);
}

/** A link that was pasted with spaces in it, and no quotes around it, arrives in pieces. */
function isOneLink(words: string[]): boolean {
  const whole = words.join('');
  const codes = words.filter((word) => /v\d+-\d+-|#\/\w+\/./.test(word));
  const hasFile = words.some((word) => /\.(json|txt)$/i.test(word) || existsSync(word));
  return codes.length <= 1 && !hasFile && (looksLikeLink(whole) || looksLikeSiteLink(whole));
}

function seeHelp({ name }: Subcommand): string {
  return ` See apollo11 ${name} --help.`;
}
