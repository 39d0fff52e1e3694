// Schema validation for untrusted data, with a readable message for the first error.

import * as v from 'valibot';
import type { Range } from '../sim/limits.ts';
import { InputError, quote } from './errors.ts';

/** As a schema's message, it marks a value that a later release might accept. */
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

/** Validates rows without copying them. A schema's copy takes several times the memory. */
export function rowsOf<Row>(row: v.GenericSchema<unknown, Row>): v.GenericSchema<unknown, Row[]> {
  const asItIs = v.any();
  return v.array(v.lazy((given) => (v.is(row, given) ? asItIs : row)));
}

export function exactly(columns: string[]): v.GenericSchema<string[]> {
  return v.pipe(
    v.array(v.string()),
    v.check((given) => given.join() === columns.join(), `should be ${columns.join(', ')}`),
  );
}

/** What to call the data in a message. */
type Subject = 'recording' | 'link' | 'logbook' | 'site';

/** Checks the file's `format` field, before anything else in it. */
export function checkKind(data: unknown, kind: string, subject: Subject): void {
  if ((data as { format?: unknown }).format === kind) return;
  throw new InputError('foreign', `The file is not an Apollo 11 ${subject}.`);
}

/** Picks the known version that matches the data's `version` field, or throws. */
export function chooseVersion<Known extends { version: number }>(
  data: unknown,
  known: Known[],
  subject: Subject,
): Known {
  const { version } = data as { version?: unknown };
  const chosen = known.find((each) => each.version === version);
  if (chosen) return chosen;
  const numbers = known.map((each) => each.version);
  const newest = Math.max(...numbers);
  if (typeof version === 'number' && version > newest) {
    const versions = `it is version ${version}, and this reads up to ${newest}`;
    throw new InputError('too-new', `The ${subject} needs a newer Apollo 11: ${versions}.`);
  }
  const fault = `version should be the number ${numbers.join(' or ')}`;
  throw new InputError('damaged', `The ${subject} is damaged: ${fault}.`);
}

export function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
  subject: Subject,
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
