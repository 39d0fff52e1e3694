// The words of the pages for writing pilots. A first flight has no use for them, so they load with those pages.

import type { code as english } from './languages/en/code.ts';
import type { Locale } from './locale.ts';

export type CodeText = typeof english;

const files = import.meta.glob<CodeText>('./languages/*/code.ts', { import: 'code' });

/** A language that has yet to translate them gets the English. */
export function loadCodeText({ language }: Locale): Promise<CodeText> {
  const load = files[`./languages/${language}/code.ts`] ?? files['./languages/en/code.ts'];
  if (!load) throw new Error('There are no English words for the code screen.');
  return load();
}
