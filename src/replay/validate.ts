// Checks data from outside against a schema, and words the first fault for a person.

import * as v from 'valibot';
import type { Range } from '../sim/limits.ts';
import { InputError, quote } from './errors.ts';

/** Given as a schema's message, it marks a fault that a later release might not see as one. */
export const UNKNOWN = 'unknown';

export function numberIn([low, high]: Range): v.GenericSchema<number> {
  const message = `should be a number from ${low} to ${high}`;
  return v.pipe(v.number(message), v.minValue(low, message), v.maxValue(high, message));
}

export function integerIn(range: Range): v.GenericSchema<number> {
  return v.pipe(numberIn(range), v.integer('should be a whole number'));
}

export function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(most, `should have at most ${most} entries`));
}

/** Checks what a JSON file says that it is, before anything else in it is judged. */
export function checkHeader(
  data: unknown,
  wanted: { format: string; version: number },
  subject: 'recording' | 'logbook',
): void {
  const { format, version } = data as { format?: unknown; version?: unknown };
  if (format !== wanted.format) {
    throw new InputError('foreign', `The file is not an Apollo 11 ${subject}.`);
  }
  if (typeof version === 'number' && version > wanted.version) {
    const versions = `it is version ${version}, and this reads ${wanted.version}`;
    throw new InputError('too-new', `The ${subject} needs a newer Apollo 11: ${versions}.`);
  }
  if (version !== wanted.version) {
    const fault = `version should be the number ${wanted.version}`;
    throw new InputError('damaged', `The ${subject} is damaged: ${fault}.`);
  }
}

/** `subject` is what to call the data in a message. */
export function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
  subject: 'recording' | 'link' | 'logbook',
): Output {
  const result = v.safeParse(schema, data, { abortEarly: true, message: 'has the wrong form' });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => String(key)) ?? [];
  const isUnknownKey = issue.type === 'strict_object' && issue.expected === 'never';
  if (isUnknownKey || (issue.message === UNKNOWN && typeof issue.input === 'string')) {
    const within = isUnknownKey ? path.slice(0, -1) : path;
    const unknown = `${quote(String(issue.input))} in ${within.join('.')}`;
    throw new InputError(
      'too-new',
      `The ${subject} is from a newer Apollo 11, or was edited: ${unknown} is unknown.`,
    );
  }
  const fault = issue.input === undefined ? 'is missing' : issue.message;
  const place = path.join('.') || 'it';
  throw new InputError('damaged', `The ${subject} is damaged: ${place} ${fault}.`);
}
