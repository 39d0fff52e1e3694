// What the pages for pilots say of a task, a trial and a fault.

import type { Hold } from '../../exercises/exercises.ts';
import { findTask, type Task } from '../../exercises/tasks.ts';
import type { Trial } from '../../exercises/trial.ts';
import type { CodeText } from '../../i18n/code-text.ts';
import { withoutBidiControls } from '../../i18n/format.ts';
import type { Locale } from '../../i18n/locale.ts';
import { missionName } from '../../i18n/mission-names.ts';
import { InputError } from '../../replay/errors.ts';
import type { Fault } from '../../sandbox/limits.ts';
import { h } from '../../ui/dom.ts';
import type { Run } from './run-pilot.ts';

/** The player's language, with the words that load with these pages. */
export interface Voice extends Locale {
  words: CodeText;
}

/** Words between backticks are set as code. All of it stays text. */
export function withCode(sentence: string): (Node | string)[] {
  return sentence.split('`').map((part, at) => (at % 2 === 1 ? h('code', '', part) : part));
}

export function taskName(voice: Voice, { exercise, label, mission }: Task): string {
  if (exercise) return voice.words.exercises[exercise.id].name;
  return label?.title || missionName(voice, mission.id);
}

/** A stored pilot may be for a task that this version does not know, or cannot read. */
export function knownTask(id: string): Task | undefined {
  try {
    return findTask(id);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** In a word or two. */
export function causeOf({ text, words }: Voice, { failure, seconds }: Trial): string {
  if (failure === null) return seconds === null ? words.steady : text.result.headline.landed;
  if (failure === 'strayed') return words.strayed;
  if (failure === 'time-out') return words.timeOut;
  const causes: Record<string, string | undefined> = {
    ...text.result.headline,
    ...text.result.causes,
  };
  return causes[failure] ?? text.result.headline.crashed;
}

export function holdText({ words, format }: Voice, { reading, value, within, from }: Hold): string {
  return words.hold(reading, format.number(value), format.number(within, within < 1 ? 1 : 0), from);
}

export function faultText({ words }: Voice, fault: NonNullable<Run['fault']>): string {
  if (fault === 'unavailable') return words.unavailable;
  const { kind, line } = fault;
  // The pilot's own text must not be taken for code marks, or turn the sentence round.
  const detail = withoutBidiControls(fault.detail).replaceAll('`', "'");
  if (kind === 'syntax' && detail.endsWith("expression: ''")) return words.unclosed;
  const cause = adviceOn(words, detail) || words.faults[kind](detail);
  return line ? `${words.line(line)} ${cause}` : cause;
}

/** A constant that was changed is mended where it was made, so that is the line to show. */
export function atItsCause(fault: Fault, source: string): Fault {
  const [, name] = /^TypeError: '(\w+)' is read-only/.exec(fault.detail) ?? [];
  const made = source.split('\n').findIndex((line) => new RegExp(`\\bconst ${name}\\b`).test(line));
  return name && made >= 0 ? { ...fault, line: made + 1 } : fault;
}

/** For the mistakes that every beginner makes, in place of the interpreter's own words. */
function adviceOn(words: CodeText, detail: string): string {
  const [, name = '', trouble] = /^\w+Error: '(\w+)' is (not defined|read-only)/.exec(detail) ?? [];
  if (detail.includes('invalid redefinition')) return words.madeTwice;
  if (trouble === 'read-only') return words.constant(name);
  if (!trouble) return '';
  return Object.hasOwn(words.names.readings, name) ? words.notListed(name) : words.unknown(name);
}
