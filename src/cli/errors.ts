// Errors that the user can fix. Each is printed as one line, with no stack trace.

import { getSystemErrorMap, inspect } from 'node:util';
import { OverrideError } from '../experiments/overrides.ts';
import { EnvironmentError } from '../learning/environment.ts';
import { InputError } from '../replay/errors.ts';

export class UsageError extends Error {}

export function isBadInput(error: unknown): error is Error {
  return [UsageError, InputError, OverrideError, EnvironmentError].some(
    (kind) => error instanceof kind,
  );
}

/** Why something failed, in a few words. Anything at all may have been thrown. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return typeof error === 'string' ? error : inspect(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
